// Bundles a TypeScript tool for Node and runs it. Bundled code runs at full speed and can read the assets.
import { basename } from 'node:path';
import { installWhatIsMissing, ROOT, run } from './shell.js';

const [entry, ...args] = process.argv.slice(2);
installWhatIsMissing();
const { build } = await import('vite');
const name = basename(entry, '.ts');
const outDir = `${ROOT}.cache/${name}`;
await build({
  root: ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  // As one file: a tool that awaits a chunk of its own at its top level would wait for ever.
  build: { ssr: entry, outDir, rolldownOptions: { output: { codeSplitting: false } } },
});
run(process.execPath, [`${outDir}/${name}.js`, ...args]);
