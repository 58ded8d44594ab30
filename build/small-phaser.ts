import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

// Phaser's exports map hides its sources, so they are reached by path.
const SOURCES = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src');
const ENTRY = fileURLToPath(new URL('../src/scenes/phaser/entry.js', import.meta.url));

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

/** Render nodes that Phaser lists up front but only constructs for filters, tile maps, lights and shapes. */
const UNUSED_NODES =
  /phaser\/src\/renderer\/webgl\/renderNodes\/(filters\/Filter\w+|BatchHandler(PointLight|Shape|Strip|TileSprite)|submitter\/Submitter(Tile\w*|MeshToQuad)|transformer\/TransformerTile\w*|StrokePath|FillPath|DrawLine)\.js$/;

/** Makes `phaser` mean a build with only scenes, cameras and BitmapText: under half the size. */
export function smallPhaser(): Plugin {
  return {
    name: 'small-phaser',
    enforce: 'pre',
    config: () => ({
      define: FEATURES,
      resolve: {
        alias: [
          { find: /^phaser\/src/, replacement: SOURCES },
          { find: /^phaser$/, replacement: ENTRY },
        ],
      },
      optimizeDeps: { include: ['phaser'], rolldownOptions: { transform: { define: FEATURES } } },
    }),
    load: (id) => (UNUSED_NODES.test(id) ? 'module.exports = null;' : null),
  };
}
