import type { Plugin } from 'vite';

const EMPTY = '\0no-look';

/** The command and the pilot's worker never draw, so what a manifest imports from `look/` and `page/` is left out. */
export function withoutLooks(): Plugin {
  return {
    name: 'without-looks',
    enforce: 'pre',
    resolveId: (source, importer) =>
      importer?.endsWith('/manifest.ts') && /^\.\/(look|page)\//.test(source) ? EMPTY : null,
    load: (id) => (id === EMPTY ? 'export const PALETTES = {};' : null),
  };
}
