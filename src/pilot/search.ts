import { restoreSnapshot, type Snapshot, takeSnapshot } from '../components/world/snapshot';
import type { Outcome } from '../components/world/world';
import type { Input } from '../core/input';
import { type Hands, moveHands } from './limits';
import type { PlanningWorld } from './planning-world';
import { follow, type Manoeuvre, type Pass, type Style } from './style';

/** A pass narrows this long after the beat on which the best plan so far was lost. */
const WIDE_BEATS_PAST_LOSS = 5;

/** Where a string of manoeuvres leads. */
interface Branch {
  readonly parent: Branch | null;
  /** Those of its last manoeuvre, one a beat. */
  readonly inputs: readonly Input[];
  readonly beat: number;
  readonly hands: Hands;
  readonly outcome: Outcome;
  readonly lapses: number;
  readonly value: number;
  readonly key: number;
}

interface OpenBranch {
  readonly branch: Branch;
  readonly snapshot: Snapshot;
}

export interface Plan {
  /** One a beat. */
  readonly inputs: readonly Input[];
  /** It ends in a loss, on its last beat. */
  readonly isLost: boolean;
  /** It survives, with no more lapses than its style allows. */
  readonly isGoodEnough: boolean;
}

/** A beam search through possible futures, in the order of time. */
export class Search {
  private readonly spareSnapshots: Snapshot[] = [];

  constructor(
    private readonly planning: PlanningWorld,
    private readonly style: Style,
  ) {}

  /**
   * The first plan that survives without a lapse, or else the best that any pass found. If the first
   * pass fails, the others also try the rest of the old plan, so that a narrow way once found is not lost.
   */
  plan(hands: Hands, restOfOldPlan: readonly Input[]): Plan {
    let best: Branch | null = null;
    for (const pass of this.style.passes) {
      const firstMoves: Manoeuvre[] = best && restOfOldPlan.length > 0 ? [follow(restOfOldPlan)] : [];
      let wideBeats: number;
      do {
        wideBeats = best && pass.narrowsTo ? best.beat + WIDE_BEATS_PAST_LOSS : Number.POSITIVE_INFINITY;
        best = betterEnding(best, this.explore(pass, hands, firstMoves, wideBeats));
      } while (best.outcome === 'lost' && best.beat > wideBeats);
      if (best.outcome !== 'lost' && best.lapses === 0) break;
    }
    const inputs: Input[] = [];
    for (let branch = best; branch; branch = branch.parent) inputs.unshift(...branch.inputs);
    const { mostLapses = Number.POSITIVE_INFINITY } = this.style;
    const isLost = best?.outcome === 'lost';
    return { inputs, isLost, isGoodEnough: best !== null && !isLost && best.lapses <= mostLapses };
  }

  private explore(pass: Pass, hands: Hands, firstMoves: readonly Manoeuvre[], wideBeats: number): Branch {
    const { world } = this.planning;
    const { width, narrowsTo = width } = pass;
    this.planning.look();
    const isLapse = this.style.critic?.(world);
    const root = { parent: null, inputs: [], beat: 0, hands, outcome: null, lapses: 0, value: 0, key: 0 };
    const openByBeat: OpenBranch[][] = Array.from({ length: this.style.horizonBeats }, () => []);
    this.keep(openByBeat[0], root, width);

    let best: Branch | null = null;
    for (const open of openByBeat) {
      for (const { branch, snapshot } of open) {
        if (isTooLate(branch, best)) continue;
        restoreSnapshot(world, snapshot);
        const manoeuvres = branch === root ? [...firstMoves, ...pass.manoeuvres(world)] : pass.manoeuvres(world);
        for (const [index, manoeuvre] of manoeuvres.entries()) {
          if (index > 0) restoreSnapshot(world, snapshot);
          const next = this.grow(branch, manoeuvre, isLapse);
          if (next.outcome === null && next.beat < openByBeat.length)
            this.keep(openByBeat[next.beat], next, next.beat <= wideBeats ? width : narrowsTo);
          else best = betterEnding(best, next);
        }
      }
      for (const { snapshot } of open) this.spareSnapshots.push(snapshot);
    }
    if (!best) throw new Error('A style must always offer a manoeuvre.');
    return best;
  }

  private grow(parent: Branch, manoeuvre: Manoeuvre, isLapse?: () => boolean): Branch {
    const { planning, style } = this;
    const { world } = planning;
    const inputs: Input[] = [];
    let { hands, beat, lapses } = parent;
    do {
      hands = moveHands(hands, manoeuvre.input(world, inputs.length));
      inputs.push(hands.input);
      planning.playBeat(hands.input);
      if (isLapse?.()) lapses++;
    } while (++beat < style.horizonBeats && world.outcome === null && !manoeuvre.isDone(world, inputs.length));
    const { outcome } = world;
    return { parent, inputs, beat, hands, outcome, lapses, value: style.value(world), key: style.key(world) };
  }

  /** Files a branch among those that end on the same beat, which stay sorted with the best first. */
  private keep(kept: OpenBranch[], branch: Branch, width: number): void {
    const twin = kept.findIndex((other) => isTwin(other.branch, branch));
    const dropped = twin >= 0 ? twin : width - 1;
    if (dropped < kept.length) {
      if (!isBetter(branch, kept[dropped].branch)) return;
      this.spareSnapshots.push(kept.splice(dropped, 1)[0].snapshot);
    }
    const { world } = this.planning;
    const snapshot = takeSnapshot(world, this.spareSnapshots.pop());
    kept.splice(kept.findLastIndex((other) => !isBetter(branch, other.branch)) + 1, 0, { branch, snapshot });
  }
}

function isTooLate(branch: Branch, best: Branch | null): boolean {
  return best?.outcome === 'won' && best.beat <= branch.beat && best.lapses <= branch.lapses;
}

function isTwin(a: Branch, b: Branch): boolean {
  return a.key === b.key && a.hands.input === b.hands.input && a.hands.busyBeats > 0 === b.hands.busyBeats > 0;
}

function isBetter(a: Branch, b: Branch): boolean {
  return a.lapses === b.lapses ? a.value > b.value : a.lapses < b.lapses;
}

/** Any survival beats any loss, a later loss an earlier one, and an earlier win a later one or none. */
function betterEnding(old: Branch | null, fresh: Branch): Branch {
  if (!old) return fresh;
  const [oldLost, freshLost] = [old.outcome === 'lost', fresh.outcome === 'lost'];
  if (oldLost !== freshLost) return oldLost ? fresh : old;
  if (oldLost) return fresh.beat > old.beat ? fresh : old;
  if (fresh.lapses === old.lapses && fresh.beat !== old.beat) return fresh.beat < old.beat ? fresh : old;
  return isBetter(fresh, old) ? fresh : old;
}
