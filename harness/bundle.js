import { basename, resolve } from 'node:path';
import { build } from 'vite';

/** Bundles a TypeScript file for Node, and gives the bundle's path. Bundled code runs at full speed and can read the assets. */
export async function bundle(entry, outDir) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    // As one file: code that awaits a chunk of its own at its top level would wait for ever.
    build: { ssr: entry, outDir, rolldownOptions: { output: { codeSplitting: false } } },
  });
  return resolve(outDir, `${basename(entry, '.ts')}.js`);
}
