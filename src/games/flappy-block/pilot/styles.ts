import { mix } from '../../../core/hash';
import { ACTION, IDLE } from '../../../core/input';
import { cells } from '../../../core/units';
import { BEAT_TICKS, beats } from '../../../pilot/limits';
import { hold, type Manoeuvre, type PilotStyles, type Style } from '../../../pilot/style';
import type { FactoryWorld } from '../components';
import { aim, isBehind, markedColumns, markedGap, middleOf } from './aim';

const JUMP_OR_NOT = [hold(IDLE, 1), hold(ACTION, 1)];

/** Bob along level with the next gap, and place each jump only where that fails. */
export const pilotStyles: PilotStyles<FactoryWorld> = (live, greedy, viewColumns) => {
  // The marker is on the screen of the run itself, and not in the world that the pilot plans in.
  const marker = (): number | undefined => (viewColumns === undefined ? undefined : markedGap(live, viewColumns));
  const plain = bobbing(false, marker);
  return greedy ? [bobbing(true, marker), plain] : [plain];
};

function bobbing(greedy: boolean, marker: () => number | undefined): Style<FactoryWorld> {
  const aimIn = (world: FactoryWorld): number => aim(world, greedy, marker());
  const level = [bob(aimIn, 0, beats(3))];
  const aboveOrBelow = [0, -1.5, 1.5, -4, 4].map((rows) => bob(aimIn, rows, beats(0.4)));
  return {
    horizonBeats: beats(3),
    commitBeats: beats(1),
    glanceBeats: beats(1),
    passes: [
      { width: 1, manoeuvres: () => level },
      { width: 3, manoeuvres: () => aboveOrBelow },
      { width: 24, manoeuvres: () => JUMP_OR_NOT },
      { width: 240, manoeuvres: () => JUMP_OR_NOT },
    ],
    value: (world) => -Math.abs(middleOf(world, world.player) - aimIn(world)),
    key({ components: { Position, Velocity, Gravity, Reversal }, queries, player }) {
      let motion = mix(
        Math.round(Position.y[player] / cells(0.4)),
        Math.round(Velocity.y[player] / Gravity.pull[player] / BEAT_TICKS),
      );
      for (const claw of queries.claws) motion = mix(motion, Math.round(Position.y[claw] / cells(2)));
      return mix(motion, Math.ceil(Reversal.ticksLeft[player] / (4 * BEAT_TICKS)));
    },
    critic: greedy ? (world) => () => isMissingPickup(world) : undefined,
    markedColumns,
  };
}

/** Jumps once it has sunk half a jump's height past its aim, so that it swings evenly about that aim. */
function bob(aimIn: (world: FactoryWorld) => number, offsetRows: number, beatCount: number): Manoeuvre<FactoryWorld> {
  return {
    input(world) {
      const { Velocity, Gravity } = world.components;
      const soon = middleOf(world, world.player) + (Velocity.y[world.player] * BEAT_TICKS) / 2;
      const sunk = (soon - aimIn(world) - cells(offsetRows)) * Gravity.direction[world.player];
      return sunk > cells(world.table.box.jumpRows / 2) ? ACTION : IDLE;
    },
    isDone: (_world, beatsFlown) => beatsFlown >= beatCount,
  };
}

/** True only on the beat in which a pickup slips behind, so that one lost earlier is not held against a plan. */
function isMissingPickup(world: FactoryWorld): boolean {
  const { Velocity } = world.components;
  for (const pickup of world.queries.pickups) {
    if (isBehind(world, pickup) && !isBehind(world, pickup, -Velocity.x[pickup] * BEAT_TICKS)) return true;
  }
  return false;
}
