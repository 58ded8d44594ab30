import type { Plugin } from 'vite';

const EMPTY = '\0no-look';

/** For the command and the pilot's worker, which never draw: what a manifest imports from `look/` is left out. */
export function withoutLooks(): Plugin {
  return {
    name: 'without-looks',
    enforce: 'pre',
    resolveId: (source, importer) =>
      importer?.endsWith('/manifest.ts') && source.startsWith('./look/') ? EMPTY : null,
    load: (id) => (id === EMPTY ? 'export const PALETTES = {};' : null),
  };
}
