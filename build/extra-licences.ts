import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Shipped, but not as modules of the page, so Vite's own list misses them. */
const LICENCE_FILES = {
  'JetBrains Mono': '@fontsource/jetbrains-mono/LICENSE',
  Workbox: 'workbox-core/LICENSE',
};

/** A heading of Vite's list, and the licence's text if the package has a file for it. */
const SECTION = /^## (\S+) - (\S+) \((.+)\)\n([\s\S]*?)(?=^## \S+ - |(?![\s\S]))/gm;

/** Completes Vite's list of licences, which holds only what each package has in a licence file. */
export function completeLicences(): Plugin {
  return {
    name: 'complete-licences',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const { license } = this.environment.config.build;
        const list = typeof license === 'object' ? bundle[license.fileName] : undefined;
        if (list?.type !== 'asset') throw new Error('Vite wrote no list of licences.');
        list.source = String(list.source).replace(SECTION, completeSection);
      },
    },
  };
}

/** For the site: the completed list, the font's and service worker's licences, and a page that shows them all. */
export function extraLicences(): Plugin[] {
  const page: Plugin = {
    name: 'extra-licences',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const extras = Object.entries(LICENCE_FILES)
          .map(([name, path]) => `## ${name}\n\n${read(`node_modules/${path}`)}`)
          .join('\n');
        const libraries = bundle['licences/libraries.md'];
        const all = [`## Freefall Arcade\n\n${read('LICENSE')}`, 'source' in libraries && libraries.source, extras];
        this.emitFile({ type: 'asset', fileName: 'licences/font-and-service-worker.md', source: extras });
        this.emitFile({ type: 'asset', fileName: 'licences/index.html', source: pageOf(all.join('\n')) });
      },
    },
  };
  return [completeLicences(), page];
}

function completeSection(_: string, name: string, version: string, licence: string, text: string): string {
  const { author, repository } = JSON.parse(read(`node_modules/${name}/package.json`));
  const parts = [`## ${name} - ${version} (${licence})`];
  // The Mozilla Public License asks whoever ships a build to say where its source is.
  if (licence.startsWith('MPL')) {
    parts.push(
      `It is bundled unchanged. Its source is at ${repository.url}, and in the npm package ${name}@${version}.`,
    );
  }
  if (!text.trim() && licence !== 'MIT') throw new Error(`${name} has no licence file, and isn't MIT.`);
  parts.push(
    text.trim() ||
      read('LICENSE')
        .trim()
        .replace(/^Copyright .*/m, `Copyright (c) ${author.name ?? author}`),
  );
  return `${parts.join('\n\n')}\n\n`;
}

function pageOf(markdown: string): string {
  const sections = markdown
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/^# Licenses[^#]*/m, '')
    .split(/^## /m)
    .slice(1)
    .map((section) => section.replace(/^(.*)\n+([\s\S]*)/, '<h2>$1</h2>\n<pre>$2</pre>'));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<link rel="icon" href="../icon.svg">
<title>Freefall Arcade: licences</title>
<style>body{max-width:85ch;margin:auto;padding:1em;font:1em monospace}pre{white-space:pre-wrap;overflow-wrap:anywhere}</style>
<main>
<h1>Licences</h1>
<p><a href="../">Back to the arcade</a></p>
${sections.join('\n')}
</main>
</html>
`;
}

function read(path: string): string {
  return readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
}
