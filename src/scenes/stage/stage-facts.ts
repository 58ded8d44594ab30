import { CANVAS, type Game } from 'phaser';
import type { DebugScene } from '../debug-scene';
import type { Area } from '../draw/layout';
import type { PlayScene } from '../play-scene';
import type { RenderContext } from './render-context';

/** What the picture is doing, for bug reports and tests. Lengths are in device pixels. */
export interface StageFacts {
  readonly renderer: 'webgl' | 'canvas';
  readonly board: (Area & Record<'cell' | 'cellHeight' | 'columnsShown' | 'originX' | 'originY', number>) | null;
  /** Phaser's sprites, and the texts and pictures on the layers. */
  readonly sprites: number;
  readonly textures: number;
  readonly listeners: number;
  readonly detail: number;
  readonly overlay: readonly string[];
  readonly place: string | null;
  readonly asleep: boolean;
}

export function takeFacts(
  game: Game,
  { display, governor }: RenderContext,
  { frame, art }: PlayScene,
  debug: DebugScene,
  asleep: boolean,
): StageFacts {
  const { scenes } = game.scene;
  const emitters = [game.events, game.scale, game.renderer, ...scenes.map(({ sys }) => sys.events)];
  const counts = [...scenes.map(({ children }) => children.length), ...display.layers.map(({ count }) => count)];
  return {
    renderer: game.renderer.type === CANVAS ? 'canvas' : 'webgl',
    board: frame && { ...frame.layout, cell: frame.layout.cell.width, cellHeight: frame.layout.cell.height },
    sprites: counts.reduce((sum, count) => sum + count),
    textures: game.textures.getTextureKeys().length,
    listeners: emitters.flatMap((emitter) => emitter.eventNames().flatMap((name) => emitter.listeners(name))).length,
    detail: governor.detail,
    overlay: debug.lines,
    place: (frame && art.backdrop?.name) ?? null,
    asleep,
  };
}
