import { takeCensus } from '../components/world/census';
import { CELL } from '../core/units';
import { boardText } from '../runs/board-text';
import type { Run } from '../runs/run';
import type { RunDriver } from '../runs/run-driver';
import { seedOf } from '../runs/setup/level';
import { levelKindOf } from '../runs/setup/mode';

/** What `window.freefall.inspect()` says wherever a game is open. All of it is a copy. */
export function inspectRun({ run, shownGhosts: ghosts }: RunDriver, record: number | null): object {
  const { world, setup } = run;
  return {
    game: setup.game,
    mode: setup.mode,
    rules: setup.rules,
    seed: seedOf(setup.level),
    // The number of a built-in level. The field keeps the name that it was released with.
    room: levelKindOf(setup).list ? setup.level.id : null,
    tick: world.tick,
    score: world.score,
    outcome: world.outcome,
    record,
    player: positionOf(run),
    ghost: ghosts[0] ? positionOf(ghosts[0].run) : null,
    ghosts: ghosts.map(({ name, run, computer }) => ({ name, ...positionOf(run), ...(computer && { computer }) })),
    entities: takeCensus(world),
    screen: boardText(run, record),
  };
}

export function positionOf({ world }: Run): { x: number; y: number } {
  const { Position } = world.components;
  return { x: Position.x[world.player] / CELL, y: Position.y[world.player] / CELL };
}
