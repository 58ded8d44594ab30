import type { Plugin } from 'vite';

/** Palettes are imported at once and the rest late, and the bundler warns of a module that is both. */
const [NO_PALETTES, EMPTY] = ['\0no-palettes', '\0no-look'];

/** The command and the pilot's worker never draw, so what a manifest imports from `look/` and `page/` is left out. */
export function withoutLooks(): Plugin {
  return {
    name: 'without-looks',
    enforce: 'pre',
    resolveId(source, importer) {
      if (!importer?.endsWith('/manifest.ts') || !/^\.\/(look|page)\//.test(source)) return null;
      return source === './look/palettes' ? NO_PALETTES : EMPTY;
    },
    load: (id) => (id === EMPTY || id === NO_PALETTES ? 'export const PALETTES = {};' : null),
  };
}
