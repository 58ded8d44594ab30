import type { GameEvent } from '../../components/events';
import { TICKS_PER_SECOND } from '../../core/units';
import type { Run } from '../../runs/run';
import type { Seat } from '../../runs/seat';
import type { Painter } from '../text/painter';
import { drawCaptions } from './draw-captions';
import { drawGhosts } from './draw-ghosts';
import { drawLevel, drawPlayer } from './draw-world';
import type { GameArt } from './game-art';
import type { Goal } from './goal';
import { edgesOf, type Layout, type WindowSize } from './layout';
import type { View } from './view';

/** Words are drawn in cells at least this many CSS pixels wide. */
const LEAST_WORD_CELL = 7;

/** On a board that a party shares, draws all of its players in place of the run's own. */
export interface SharedPlayers {
  underLevel(view: View, art: GameArt): void;
  drawPlayers(view: View, art: GameArt): void;
}

/** One moment of a run, and where it is shown. */
export interface Frame {
  readonly run: Run;
  readonly ghosts: readonly Seat[];
  /** How far things are from their last position to their present one, from 0 to 1. */
  readonly blend: number;
  /** What has happened since the frame before, and how far effects have moved on since then. */
  readonly events: readonly GameEvent[];
  readonly elapsedSeconds: number;
  /** The score to beat. */
  readonly record: number | null;
  readonly goals: readonly Goal[];
  readonly layout: Layout;
  /** What the layout lies in. */
  readonly windowSize: WindowSize;
  /** A cabinet on the title screen has no score line and no margins. */
  readonly isCabinet?: boolean;
  /** Nor has a board that stands beside others any margins. */
  readonly isOneOfSeveral?: boolean;
  /** Such a board has no score line, and one player's crash doesn't shake it. */
  readonly sharedPlayers?: SharedPlayers;
  /** Drawn over all of the game, and under the score line. */
  readonly overlay?: (view: View) => void;
}

/**
 * Draws a whole frame, from the back to the front, on whatever surface the painter has. It needs no scene and no
 * Phaser, and never writes to a world. The board's colour is left to the caller: it is `art.colour('board')`.
 */
export function composeFrame(painter: Painter, art: GameArt, frame: Frame): View {
  const { layout, windowSize, elapsedSeconds, isCabinet, sharedPlayers } = frame;
  art.advance(elapsedSeconds, frame.run.isOver);
  const readableScale = (LEAST_WORD_CELL * windowSize.pixelRatio) / layout.cell.width;
  const view = viewOf(painter, art, frame, isCabinet ? 1 : Math.max(1, readableScale));
  const { look, scenery, backdrop } = art;
  const shake = sharedPlayers ? 0 : Math.round((scenery?.shake ?? 0) * layout.cell.width);

  painter.frame(layout.cell, layout.originX + shake, layout.originY, () => {
    art.prepareInks(painter, layout);
    backdrop?.update(view, isCabinet || frame.isOneOfSeveral ? null : edgesOf(layout, windowSize), elapsedSeconds);
    if (!sharedPlayers) for (const event of frame.events) scenery?.onEvent(event, view);

    backdrop?.draw(view);
    scenery?.underLevel?.(view);
    drawGhosts(view, frame.ghosts, readableScale);
    sharedPlayers?.underLevel(view, art);
    look.underLevel?.(view);
    drawLevel(view);
    if (sharedPlayers) sharedPlayers.drawPlayers(view, art);
    else drawWholePlayer(view, art);
    scenery?.drawEffects(view, elapsedSeconds);
    look.overLevel?.(view);
    frame.overlay?.(view);
    if (isCabinet || sharedPlayers || layout.isScoreLineAbove) return;
    drawCaptions(view, art.backingInk(), layout, windowSize.pixelRatio);
  });
  return view;
}

/** The player of the view's world, and whatever its game draws over it. */
export function drawWholePlayer(view: View, { look, scenery }: GameArt): void {
  if (scenery?.drawPlayer) scenery.drawPlayer(view);
  else drawPlayer(view);
  scenery?.overPlayer?.(view);
  look.overPlayer?.(view);
}

function viewOf(painter: Painter, art: GameArt, { run, blend, record, goals, layout }: Frame, wordScale: number): View {
  const { inks } = art.inkSet();
  return {
    painter,
    inks,
    run,
    world: run.world,
    blend,
    playSeconds: Math.max(0, run.world.tick - 1 + blend) / TICKS_PER_SECOND,
    clock: art.clock,
    secondsSinceEnd: art.secondsSinceEnd,
    record,
    goals,
    columnsShown: layout.columnsShown,
    wordScale,
    detail: art.context.detail,
    reducedMotion: art.context.reducedMotion,
    playerInk: (world) => inks.named[art.look.playerInk?.(world) ?? world.components.Glyphs.ink[world.player]],
  };
}
