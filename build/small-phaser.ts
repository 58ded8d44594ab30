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

const IDLE_EFFECT = 'class { update() {} reset() {} preRender() {} postRenderCanvas() {} postRenderWebGL() {} }';

/**
 * Phaser is CommonJS, so a bundler can't drop what is imported but never used. Each row names such modules,
 * by their paths in Phaser's sources, and gives what they export instead. The version is pinned for this.
 */
const STAND_INS: readonly (readonly [modules: RegExp, exported: string])[] = [
  // Imported, but constructed only for filters, tile maps, lights, shapes, atlases and screenshots.
  [/^renderer\/webgl\/renderNodes\/(filters\/|DynamicTexture|StrokePath|FillPath|DrawLine)/, 'null'],
  [/^renderer\/webgl\/renderNodes\/BatchHandler(PointLight|Shape|Strip|TileSprite)\./, 'null'],
  [/^renderer\/webgl\/renderNodes\/\w+\/\w+(Tile\w*|MeshToQuad|Stamp|Vertex)\./, 'null'],
  [/^renderer\/snapshot\//, 'null'],
  [/^textures\/(DynamicTexture\.|CanvasTexture\.|parsers\/(?!index|Image\.))/, 'null'],
  [/^gameobjects\/bitmaptext\/ParseXML/, 'null'],
  [/^gameobjects\/components\/(Crop|TextureCrop|PathFollower|ElapseTimer|StencilModifier)\./, 'null'],
  [/^device\/(Audio|Video)\./, 'null'],

  // Constructed at boot, and then never used. The platform folder reads input, and the stage has its own loop.
  [/^(input\/InputManager|animations\/AnimationManager|core\/TimeStep|data\/DataManager)\./, 'class {}'],
  [/^gameobjects\/(image|tilesprite)\//, 'class { setOrigin() {} }'],
  [/^math\/index\./, '{ RandomDataGenerator: class {} }'],

  // Asked every frame whether they have anything to do.
  [/^cameras\/2d\/effects\/(?!index)/, IDLE_EFFECT],
  [/^gameobjects\/components\/FilterList\./, 'class { getActive() { return []; } destroy() {} }'],
  [/^gameobjects\/components\/Filters\./, '{}'],

  // A display list needs only these two.
  [/^utils\/array\/index\./, "{ Add: require('./Add'), Remove: require('./Remove') }"],
  [/^core\/DebugHeader\./, 'function () {}'],
];

/** Makes `phaser` mean a build with only scenes, cameras and BitmapText: a quarter of the size. */
export function smallPhaser(): Plugin {
  const standIns = { name: 'phaser-stand-ins', load: standInFor };
  return {
    ...standIns,
    enforce: 'pre',
    config: () => ({
      define: FEATURES,
      resolve: {
        alias: [
          { find: /^phaser\/src/, replacement: SOURCES },
          { find: /^phaser$/, replacement: ENTRY },
        ],
      },
      // The dev server bundles Phaser by itself, and should run the same build.
      optimizeDeps: { include: ['phaser'], rolldownOptions: { plugins: [standIns], transform: { define: FEATURES } } },
    }),
  };
}

function standInFor(id: string): string | null {
  const path = id.replaceAll('\\', '/').split('/node_modules/phaser/src/')[1];
  const row = path ? STAND_INS.find(([modules]) => modules.test(path)) : undefined;
  return row ? `module.exports = ${row[1]};` : null;
}
