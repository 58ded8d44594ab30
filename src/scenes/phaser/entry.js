// What `phaser` resolves to (see build/small-phaser.ts): scenes, cameras and BitmapText, and no more.
// Phaser's types promise all of it. To use more, import it here, and take it out of stand-ins.ts if it is there.
import 'phaser/src/events/EventEmitter.js';
import 'phaser/src/cameras/2d/CameraManager.js';
import 'phaser/src/gameobjects/GameObjectFactory.js';
import 'phaser/src/scene/ScenePlugin.js';
import 'phaser/src/gameobjects/DisplayList.js';
import 'phaser/src/gameobjects/bitmaptext/static/BitmapTextFactory.js';
import constants from 'phaser/src/const.js';
import Parse from 'phaser/src/gameobjects/bitmaptext/ParseRetroFont.js';

export { default as Game } from 'phaser/src/core/Game.js';
export { default as Scene } from 'phaser/src/scene/Scene.js';
export const { AUTO, CANVAS } = constants;
export const GameObjects = { RetroFont: { Parse } };
