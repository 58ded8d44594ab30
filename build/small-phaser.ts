import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { STAND_INS, type StandIn } from '../src/scenes/phaser/stand-ins.ts';

// Phaser's exports map hides its sources, so they are reached by path.
const SOURCES = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src');
const ENTRY = resolve('src/scenes/phaser/entry.js');

/** The switches that Phaser's own build sets. */
const FEATURES = {
  global: 'globalThis',
  'typeof WEBGL_RENDERER': 'true',
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_DEBUG': 'false',
  'typeof FEATURE_SOUND': 'false',
  'typeof PLUGIN_CAMERA3D': 'false',
  'typeof PLUGIN_FBINSTANT': 'false',
};

/**
 * Makes `phaser` mean a build with only scenes, cameras and BitmapText.
 * With `--mode stock-phaser` it does nothing, and the arcade runs on Phaser as it is published.
 */
export function smallPhaser(standIns: readonly StandIn[] = Object.values(STAND_INS).flat()): Plugin {
  const swap = { name: 'phaser-stand-ins', load: (id: string) => standInFor(id, standIns) };
  return {
    ...swap,
    enforce: 'pre',
    apply: (_config, { mode }) => mode !== 'stock-phaser',
    config: () => ({
      define: FEATURES,
      resolve: {
        alias: [
          { find: /^phaser\/src/, replacement: SOURCES },
          { find: /^phaser$/, replacement: ENTRY },
        ],
      },
      // The dev server bundles Phaser by itself, and should run the same build.
      optimizeDeps: { include: ['phaser'], rolldownOptions: { plugins: [swap], transform: { define: FEATURES } } },
    }),
  };
}

function standInFor(id: string, standIns: readonly StandIn[]): string | null {
  const path = id.replaceAll('\\', '/').split('/node_modules/phaser/src/')[1];
  const row = path ? standIns.find(([modules]) => modules.test(path)) : undefined;
  return row ? `module.exports = ${row[1]};` : null;
}
