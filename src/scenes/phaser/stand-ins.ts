/** Modules, by their paths in Phaser's sources, and the code that they export instead. */
export type StandIn = readonly [modules: RegExp, exported: string];

const IDLE_EFFECT = 'class { update() {} reset() {} preRender() {} postRenderCanvas() {} postRenderWebGL() {} }';

/** All that the scene manager asks of a scene's `this.scene`: whether a transition is under way. */
const SCENE_PLUGIN =
  "require('../plugins/PluginCache').register('ScenePlugin', class { _target = null }, 'scenePlugin')";

/** All that the WebGL renderer asks of a 4 by 4 matrix: to map the canvas on to clip space. */
const PROJECTION = `class {
  val = new Float32Array(16);
  identity() { return this.ortho(-1, 1, -1, 1, 1, -1); }
  ortho(left, right, bottom, top, near, far) {
    const [x, y, z] = [left - right, bottom - top, near - far].map((span) => span && 1 / span);
    const shift = [(left + right) * x, (bottom + top) * y, (near + far) * z];
    this.val.set([-2 * x, 0, 0, 0, 0, -2 * y, 0, 0, 0, 0, 2 * z, 0, ...shift, 1]);
    return this;
  }
}`;

/**
 * Phaser is CommonJS, so a bundler can't drop what is imported but never used. build/small-phaser.ts swaps these
 * modules for stand-ins, which saves bytes and changes nothing else. Phaser's version is pinned for this.
 */
export const STAND_INS: Readonly<Record<string, readonly StandIn[]>> = {
  // Imported, but never constructed.
  'WebGL filters, shapes, lights and tiles': [
    [/^renderer\/webgl\/renderNodes\/(filters\/|DynamicTexture|StrokePath|FillPath|FillTri|DrawLine)/, 'null'],
    [/^renderer\/webgl\/renderNodes\/BatchHandler(PointLight|Shape|Strip|TileSprite|Tri)\./, 'null'],
    [/^renderer\/webgl\/renderNodes\/\w+\/\w+(Tile\w*|MeshToQuad|Stamp|Vertex|Image)\./, 'null'],
    [/^renderer\/webgl\/renderNodes\/(Rebind|Yield)Context\./, 'null'],
    [/^renderer\/webgl\/shaders\/\w*(Light|Normal|Rotation|Blocky)\w*-glsl\./, "''"],
  ],
  'Other textures, file formats and screenshots': [
    [/^textures\/(DynamicTexture\.|CanvasTexture\.|parsers\/(?!index|Image\.))/, 'null'],
    [/^gameobjects\/bitmaptext\/Parse(XML|FromAtlas)/, 'null'],
    [/^device\/(Audio|Video)\./, 'null'],
    [/^renderer\/snapshot\//, 'null'],
  ],
  // Constructed at boot, and then never used. The platform folder reads input, and the stage has its own loop.
  'Input, animation, data, transitions and the loop': [
    [/^(input\/InputManager|animations\/AnimationManager|core\/TimeStep|data\/DataManager)\./, 'class {}'],
    [/^device\/(Input|Fullscreen)\./, '{}'],
    [/^scene\/ScenePlugin\./, SCENE_PLUGIN],
    [/^dom\/CreateDOMContainer\./, 'function () {}'],
  ],
  // These serve browsers far older than ours, blend modes that no scene sets, and a game that has no parent element.
  'Tests of the browser': [
    [/^device\/(Browser|CanvasFeatures)\./, '{}'],
    [/^utils\/array\/StableSort\./, '(array, compare) => array.sort(compare)'],
    [/^dom\/GetInnerHeight\./, 'null'],
  ],
  'Images, and the parts of other game objects': [
    [/^gameobjects\/(image|tilesprite)\//, 'class { setOrigin() {} }'],
    [/^gameobjects\/components\/(Crop|TextureCrop|PathFollower|ElapseTimer|StencilModifier)\./, 'null'],
    [/^gameobjects\/GameObjectCreator\./, 'null'],
    [/^gameobjects\/components\/(GetBounds|CleanAlpha|ComputedSize|Size|Flip|Mask|ToJSON)\./, '{}'],
  ],
  // Asked every frame whether they have anything to do.
  'Camera effects and filter lists': [
    [/^cameras\/2d\/effects\/(?!index)/, IDLE_EFFECT],
    [/^gameobjects\/components\/FilterList\./, 'class { getActive() { return []; } destroy() {} }'],
    [/^gameobjects\/components\/Filters\./, '{}'],
  ],
  'Maths, array helpers and the console banner': [
    [/^math\/index\./, '{ RandomDataGenerator: class {} }'],
    [/^math\/Matrix4\./, PROJECTION],
    [/^(math\/Vector3|geom\/line\/Line)\./, 'class {}'],
    [/^geom\/rectangle\/(GetPoints?|Random)\./, 'null'],
    // A display list needs only these two.
    [/^utils\/array\/index\./, "{ Add: require('./Add'), Remove: require('./Remove') }"],
    [/^core\/DebugHeader\./, 'function () {}'],
  ],
};
