// What `phaser` resolves to (see build/small-phaser.ts): scenes, cameras and BitmapText, and no more.
// The types still promise all of Phaser, but `scene.input`, `time` and `tweens` are not here.
import 'phaser/src/events/EventEmitter.js';
import 'phaser/src/cameras/2d/CameraManager.js';
import 'phaser/src/gameobjects/GameObjectCreator.js';
import 'phaser/src/gameobjects/GameObjectFactory.js';
import 'phaser/src/scene/ScenePlugin.js';
import 'phaser/src/gameobjects/DisplayList.js';
import 'phaser/src/gameobjects/UpdateList.js';
import 'phaser/src/gameobjects/bitmaptext/static/BitmapTextFactory.js';
import constants from 'phaser/src/const.js';
import Parse from 'phaser/src/gameobjects/bitmaptext/ParseRetroFont.js';

export { default as Game } from 'phaser/src/core/Game.js';
export { default as Scene } from 'phaser/src/scene/Scene.js';
export const { AUTO, CANVAS, WEBGL } = constants;
export const GameObjects = { RetroFont: { Parse } };
