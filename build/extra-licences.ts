import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Shipped, but not as modules of the page, so Vite's own list misses them. */
const LICENCE_FILES = {
  'JetBrains Mono': '@fontsource/jetbrains-mono/LICENSE',
  Workbox: 'workbox-core/LICENSE',
};

export function extraLicences(): Plugin {
  return {
    name: 'extra-licences',
    generateBundle() {
      const sections = Object.entries(LICENCE_FILES).map(
        ([name, path]) => `## ${name}\n\n${readFileSync(new URL(`../node_modules/${path}`, import.meta.url), 'utf8')}`,
      );
      this.emitFile({ type: 'asset', fileName: 'licences/font-and-service-worker.md', source: sections.join('\n') });
    },
  };
}
