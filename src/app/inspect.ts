import { takeCensus } from '../components/census';
import { CELL } from '../core/units';
import { boardText } from '../runs/board-text';
import type { Run } from '../runs/run';
import type { Show } from '../runs/show';

/** What `window.freefall.inspect()` says wherever a game is open. All of it is a copy. */
export function inspectShow({ run, ghost }: Show, record: number | null): object {
  const { world, setup } = run;
  return {
    game: setup.game,
    mode: setup.mode,
    seed: setup.seed,
    room: setup.room ?? null,
    tick: world.tick,
    score: world.score,
    outcome: world.outcome,
    player: playerOf(run),
    ghost: ghost && playerOf(ghost.run),
    entities: takeCensus(world),
    screen: boardText(run, record),
  };
}

function playerOf({ world }: Run): { x: number; y: number } {
  const { Position } = world.components;
  return { x: Position.x[world.player] / CELL, y: Position.y[world.player] / CELL };
}
