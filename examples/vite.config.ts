import { fileURLToPath } from 'node:url';
import { mergeConfig } from 'vite';
import { systemNotes } from '../build/system-notes.ts';
import site from '../vite.config.ts';

/** The whole arcade, with the example among its games. */
export default mergeConfig(site, {
  plugins: [{ ...systemNotes(['examples/hail']), enforce: 'pre' }],
  resolve: { alias: [{ find: /^[./]+\/games$/, replacement: fileURLToPath(new URL('games.ts', import.meta.url)) }] },
  build: { outDir: '.cache/example' },
});
