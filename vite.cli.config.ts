import { defineConfig } from 'vite';
import { completeLicences } from './build/extra-licences.ts';
import { withoutLooks } from './build/without-looks.ts';

/** The `freefall` command as one file, with its libraries inside and their licences beside it. */
export default defineConfig({
  publicDir: false,
  plugins: [withoutLooks(), completeLicences()],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist-cli',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      output: { codeSplitting: false, entryFileNames: 'freefall.js', postBanner: '#!/usr/bin/env node' },
    },
  },
});
