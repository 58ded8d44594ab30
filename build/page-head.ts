import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';

/** What every game needs, whichever it is. */
const PLAYING_MODULES = ['src/scenes/stage.ts', 'src/app/play/play-screen.tsx', 'src/app/storage.ts'];

/** The chunks that a module needs before it can run, its own included. */
function chunksBehind(bundle: Rolldown.OutputBundle, moduleSuffix: string): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const first = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(moduleSuffix)));
  if (!first) throw new Error(`No chunk holds ${moduleSuffix}.`);
  const names = new Set([first.fileName]);
  for (const name of names)
    for (const next of chunks.find(({ fileName }) => fileName === name)?.imports ?? []) names.add(next);
  return [...names];
}

/**
 * Adds the content security policy, and a few lines that start fetching Phaser, the games and the font
 * side by side when the address opens a game. On the menu they wait, so that it has the line to itself.
 */
export function pageHead(): Plugin {
  return {
    name: 'page-head',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const font = Object.keys(bundle).find((name) => name.endsWith('.woff2'));
      const files = JSON.stringify([
        ...new Set(PLAYING_MODULES.flatMap((module) => chunksBehind(bundle, module))),
        font,
      ]);
      const script = `if(/[?&]game=|#(replay|race)=/.test(location.href))for(const href of ${files})document.head.append(Object.assign(document.createElement("link"),{href,crossOrigin:""},href.endsWith(".js")?{rel:"modulepreload"}:{rel:"preload",as:"font"}))`;
      const policy = [
        "default-src 'none'",
        `script-src 'self' 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
        // Phaser's placeholder textures are data addresses.
        "img-src 'self' data:",
        ...['style', 'font', 'worker', 'manifest', 'connect'].map((kind) => `${kind}-src 'self'`),
        "base-uri 'none'",
        "form-action 'none'",
      ].join('; ');
      const head = `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    <script>${script}</script>\n    `;
      return html.replace('<title>', `${head}<title>`);
    },
  };
}
