import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { type AliasOptions, minifySync, type Plugin, type Rolldown, runnerImport } from 'vite';
import type * as Prerender from '../src/app/title/prerender.tsx';
import { listPreloads } from './preloads.ts';

const PRERENDER = fileURLToPath(new URL('../src/app/title/prerender.tsx', import.meta.url));
/** In Node, a component's style sheet is an empty module. */
const WITHOUT_STYLES: Plugin = {
  name: 'without-styles',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('.css') ? '\0no-styles' : null),
  load: (id) => (id === '\0no-styles' ? '' : null),
};

/**
 * Makes the HTML enough to show the menu: it gains the menu's markup and styles, a few lines of script that
 * run before the rest arrives (src/app/title/before-script.ts), and a security policy that allows just those.
 */
export function pageHead(): Plugin {
  let menuStyles = '';
  let alias: AliasOptions | undefined;
  return {
    name: 'page-head',
    apply: 'build',
    config(config) {
      alias = config.resolve?.alias;
    },
    generateBundle(_options, bundle) {
      menuStyles = takeMenuStyles(bundle);
    },
    async transformIndexHtml(html, { bundle = {} }) {
      const { module: page } = await runnerImport<typeof Prerender>(PRERENDER, {
        resolve: { alias },
        plugins: [WITHOUT_STYLES],
      });
      const { markup, rules } = withoutStyleAttributes(page.titleHtml());
      const styles = page.themeStyles() + menuStyles + rules;
      const preloads = JSON.stringify(listPreloads(bundle, page.MODE_IDS));
      const script = minifySync('early.js', `(${page.startEarly})(${preloads});(${page.holdPresses})()`).code;
      const head = [
        `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, styles)}" />`,
        `<script>${script}</script>`,
        `<style>${styles}</style>`,
      ];
      return html
        .replace('<title>', () => `${head.join('\n    ')}\n    <title>`)
        .replace('<!-- menu -->', () => `<div class="screen prerendered">${markup}</div>`);
    },
  };
}

/** Takes the first style sheet out of the bundle, so that no link to it is written. */
function takeMenuStyles(bundle: Rolldown.OutputBundle): string {
  let styles = '';
  for (const chunk of Object.values(bundle)) {
    if (chunk.type !== 'chunk' || !chunk.moduleIds.some((id) => id.endsWith('title.css'))) continue;
    for (const name of chunk.viteMetadata?.importedCss ?? []) {
      const sheet = bundle[name];
      if (sheet.type === 'asset') styles += Buffer.from(sheet.source).toString().trim();
      delete bundle[name];
    }
    chunk.viteMetadata?.importedCss.clear();
  }
  return styles.replace(/url\("?\.\//g, '$&assets/');
}

/** The policy allows no `style` attributes, so each becomes a rule. */
function withoutStyleAttributes(html: string): { markup: string; rules: string } {
  const rules: string[] = [];
  const markup = html.replace(/ style="([^"]*)"/g, (_, declarations) => {
    rules.push(`.menu [data-style="${rules.length}"]{${declarations}}`);
    return ` data-style="${rules.length - 1}"`;
  });
  return { markup, rules: rules.join('') };
}

function policyFor(script: string, styles: string): string {
  const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return [
    "default-src 'none'",
    `script-src 'self' ${hashOf(script)}`,
    `style-src 'self' ${hashOf(styles)}`,
    // Phaser's placeholder textures are data addresses, and a clip's preview is a blob.
    "img-src 'self' data: blob:",
    ...['font', 'worker', 'manifest', 'connect'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
