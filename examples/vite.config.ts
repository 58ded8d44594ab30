import { fileURLToPath } from 'node:url';
import { mergeConfig } from 'vite';
import site from '../vite.config.ts';

/** The whole arcade, with the example among its games. */
export default mergeConfig(site, {
  resolve: { alias: [{ find: /^[./]+\/games$/, replacement: fileURLToPath(new URL('games.ts', import.meta.url)) }] },
  build: { outDir: '.cache/example' },
});
