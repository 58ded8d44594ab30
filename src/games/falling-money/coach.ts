import { counted, formatTime } from '../../core/format';
import { seconds } from '../../core/units';
import { type Coach, type Fix, ofType, type TimedEvent } from '../../runs/coach';
import { hasCrates, isRush, type MoneyWorld, type RushWorld } from './components';
import { worthWatching } from './highlights';
import { perkLevel } from './perks';
import { loadWorth, shiftProgress } from './shifts';

/** In Classic, a wait between coins is worth a mention from this length. */
const LONG_WAIT_TICKS = seconds(2);
/** One short streak is no habit. */
const LEAST_EARLY_BANKS = 2;
/** About the least that a perk adds to a simulated player's score. */
const PERK_SHARE = 0.2;

/** A line of advice, and the points that following it would have saved. */
interface Lesson {
  readonly points: number;
  readonly line: string;
}

export const COACH: Coach<MoneyWorld> = {
  worthWatching,
  advise: (events, world) => (isRush(world) ? adviseRush(events, world) : adviseClassic(events, world)),
  describeFix,
};

function adviseClassic(events: readonly TimedEvent[], world: MoneyWorld): string | null {
  const stings = ofType(events, 'stung');
  if (stings.length > 0) return `Rubbish cost you ${counted(-total(stings), 'point')}. Look up before you move.`;
  const ticks = [0, ...ofType(events, 'caught').map(({ tick }) => tick), world.tick];
  const wait = ticks.reduce((longest, tick, index) => Math.max(longest, tick - (ticks[index - 1] ?? 0)));
  return wait >= LONG_WAIT_TICKS ? `You went ${formatTime(wait)} without a coin. Head for the nearest.` : null;
}

function adviseRush(events: readonly TimedEvent[], world: RushWorld): string | null {
  const { plan, banked } = shiftProgress(world);
  const short = world.outcome === 'lost' ? plan.quota - banked : 0;
  const load = world.components.Load.amount[world.player];
  // Whatever would have kept the run alive outweighs any points.
  if (short > 0 && loadWorth(world) >= short) return `You still held ${figure(load)}. Bank before the line lands.`;
  const lessons = [spills(events, world), earlyBanks(events, world), halvedLoads(events, world), missedCrates(events)];
  const [best] = lessons.sort((a, b) => b.points - a.points);
  if (best.points > 0) return best.line;
  return short > 0 ? `You were ${figure(short)} short. Follow the string of coins.` : null;
}

function spills(events: readonly TimedEvent[], world: RushWorld): Lesson {
  const points = -total(ofType(events, 'spilled'));
  // A Jackpot halves a load that is banked too soon.
  const when = hasCrates(world) && perkLevel(world, 'Jackpot') > 0 ? `at ${world.table.perks.jackpot.load}` : 'sooner';
  return { points, line: `You spilled ${figure(points)}. Bank ${when}.` };
}

/** Banked streaks whose coins paid under two thirds of the top rate, and what they fell short of that rate. */
function earlyBanks(events: readonly TimedEvent[], { table: { rush } }: RushWorld): Lesson {
  const topCoin = rush.coinPoints * rush.topMultiplier;
  let streak: TimedEvent[] = [];
  let [count, points] = [0, 0];
  for (const event of events) {
    if (event.type === 'caught') streak.push(event);
    if (event.type === 'banked' && total(streak) < (streak.length * topCoin * 2) / 3) {
      count++;
      points += streak.length * topCoin - total(streak);
    }
    if (event.type === 'banked' || event.type === 'spilled') streak = [];
  }
  const line = `You banked ${count} short streaks. Longer ones pay more.`;
  return { points: count >= LEAST_EARLY_BANKS ? points : 0, line };
}

function halvedLoads(events: readonly TimedEvent[], world: RushWorld): Lesson {
  if (!hasCrates(world)) return { points: 0, line: '' };
  const points = -total(ofType(events, 'docked'));
  return {
    points,
    line: `Small loads cost you ${figure(points)}. With Jackpot, bank ${world.table.perks.jackpot.load}.`,
  };
}

/** A perk is reckoned to add a share to all that was banked after its crate fell. */
function missedCrates(events: readonly TimedEvent[]): Lesson {
  const missed = ofType(events, 'crates-missed');
  const bankedAfter = ({ tick }: TimedEvent): number =>
    total(ofType(events, 'banked').filter((bank) => bank.tick > tick));
  const points = missed.reduce((sum, pair) => sum + PERK_SHARE * bankedAfter(pair), 0);
  return { points, line: `You passed up ${counted(missed.length, 'perk')}. Catch a crate between shifts.` };
}

function describeFix({ control, fault, by }: Fix): string {
  if (fault === 'missing') return `You needed to move ${control}.`;
  if (fault === 'needless') return `You moved ${control} when you didn't need to.`;
  if (fault === 'short') return `You stopped moving ${control} too soon.`;
  if (fault === 'long') return `You moved too far ${control}.`;
  return `You moved ${control} ${by} ${fault}.`;
}

const total = (events: readonly TimedEvent[]): number => events.reduce((sum, { amount }) => sum + amount, 0);
const figure = (points: number): string => points.toLocaleString('en-US');
