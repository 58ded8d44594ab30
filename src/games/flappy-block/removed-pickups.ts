import type { GameEvent } from '../../components/events';
import { cells } from '../../core/units';
import type { BoardMark } from '../../runs/setup/ruleset';
import type { FactoryWorld } from './components';

interface Trace extends BoardMark {
  readonly width: number;
  readonly vanishes: boolean;
}

/**
 * The fingerprints of version 1's replays count a pickup that was taken as a blank, which travels on until it has
 * left the board. The world removes a pickup at once, so this follows where each would be.
 */
export function followRemovedPickups(world: FactoryWorld): (events: readonly GameEvent[]) => readonly BoardMark[] {
  const { Pace, Magic } = world.components;
  const { bone, blackBox } = world.table.shapes;
  let traces: Trace[] = [];
  return (events) => {
    if (traces.length > 0) {
      const isMagic = Magic.ticksLeft[world.player] > 0;
      traces = traces
        .filter(({ x, width }) => x + cells(width) > 0)
        .map((trace) => ({
          ...trace,
          x: trace.x - Pace.now[world.spawner],
          hidden: trace.vanishes && isMagic ? 1 : trace.hidden,
        }));
    }
    for (const { type, x, y } of events) {
      if (type !== 'bone' && type !== 'reversed') continue;
      const { width, height } = type === 'bone' ? bone : blackBox;
      traces.push({ x: cells(x - width / 2), y: cells(y - height / 2), hidden: 0, width, vanishes: type !== 'bone' });
    }
    return traces;
  };
}
