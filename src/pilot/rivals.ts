import { tenthsOf } from '../core/format';
import { LEFT, RIGHT } from '../core/input';
import { Random } from '../core/random';
import { seconds } from '../core/units';
import type { Result, Run } from '../runs/run';
import { seedOf } from '../runs/setup/level';
import type { Setup } from '../runs/setup/mode';
import { Timeline } from '../runs/timeline';
import { parTicks } from './pilot';
import {
  CASUAL,
  CLUMSY,
  type PlayerMaker,
  type SimulatedPlayer,
  SKILLED,
  type Skill,
  skill,
  type Temper,
} from './player';
import type { PilotStyles } from './style';

/** A rival's run, as plain data. */
export interface RivalRun {
  readonly inputs: Uint8Array;
  readonly result: Result;
}

type Manner = readonly [Skill, Temper];

/** How the rivals for bronze, silver and gold play. Each try takes the next manner. */
const MANNERS: readonly (readonly Manner[])[] = [
  [
    [CASUAL, 'cautious'],
    [CLUMSY, 'cautious'],
    [skill(800, 80), 'cautious'],
  ],
  [
    [CASUAL, 'cautious'],
    [SKILLED, 'risky'],
    [CLUMSY, 'cautious'],
  ],
  [
    [SKILLED, 'risky'],
    [SKILLED, 'cautious'],
    [CASUAL, 'risky'],
    [skill(150, 25), 'risky'],
  ],
];
/** A rival that has reached its score plays on like this, until it slips. */
const WEARY = skill(1500, 150);

/** A try that is past its aim by no more than this share is taken at once. */
const NEAR = 0.06;
/** Against par, the time that shares are taken of. */
const PAR_SCALE_TENTHS = 30;
/** A rival's work is limited by these and never by the clock, so that every device comes to the same run. */
const MOST_TICKS = seconds(900);
const MOST_TRIES = 100;
/** How far a try goes back from where the best so far went wrong. Each that gets no further goes back more. */
const SETBACKS = [2, 3, 5, 8, 12, 20, 40].map(seconds);

/** Where a rival should finish. A run's merit is a score, or minus a time in tenths of a second. */
interface Aim {
  readonly merit: number;
  /** The merit of the next rival up, which it must stay under. */
  readonly ceiling: number;
}

interface Try {
  readonly run: Run;
  readonly timeline: Timeline;
  /** Where it reached its score, or else where it ended. */
  readonly turningTick: number;
  readonly miss: number;
}

/**
 * The runs of three simulated players on a seeded level, best first. Each aims one point, or a tenth of a second,
 * short of gold, silver or bronze, so that passing it is earning that medal.
 */
export function rivalRuns(setup: Setup, makePlayer: PlayerMaker, styles: PilotStyles): RivalRun[] {
  const parTenths = isTimed(setup) ? tenthsOf(parTicks(setup, styles)) : 0;
  const runs: RivalRun[] = [];
  for (const medal of [2, 1, 0]) {
    const figure = setup.ruleset.medals[medal];
    const wanted = (isTimed(setup) ? -(parTenths + figure) : figure) - 1;
    const above = runs.at(-1);
    const ceiling = above ? meritOf(setup, above.result) : Number.POSITIVE_INFINITY;
    // Where the rival above fell far short, this one makes room for it.
    const merit = wanted < ceiling ? wanted : ceiling - scaleOf(setup, ceiling) / 5;
    const { run } = nearestTry(setup, makePlayer, medal, { merit, ceiling });
    runs.push({ inputs: run.recording().inputs, result: run.result() });
  }
  return runs;
}

/** Plays the level, and then goes back into the best try so far and plays on from there, until one is near enough. */
function nearestTry(setup: Setup, makePlayer: PlayerMaker, medal: number, aim: Aim): Try {
  let best: Try | undefined;
  let [ticksPlayed, failures] = [0, 0];
  for (let index = 0; !best || (best.miss > NEAR && index < MOST_TRIES && ticksPlayed < MOST_TICKS); index++) {
    const random = new Random(seedOf(setup.level), `rival ${medal}`, index);
    const [fresh, temper] = MANNERS[medal][index % MANNERS[medal].length];
    const fromTick = best ? Math.max(0, best.turningTick - SETBACKS[failures++ % SETBACKS.length]) : 0;
    const timeline = best?.timeline.until(fromTick) ?? new Timeline();
    const run = timeline.replay(best?.run.recording() ?? { setup, inputs: new Uint8Array() }, fromTick);
    const { world } = run;
    const play = (player: SimulatedPlayer, isDone: () => boolean): number => {
      while (!run.isOver && !isDone() && world.tick < MOST_TICKS) {
        run.step(player(world));
        timeline.follow(world);
      }
      return world.tick;
    };
    // Players who see the same things make for the same places, and may all be trapped there. So some first wander off.
    if (failures > SETBACKS.length && 'left' in setup.info.controls) {
      const [input, untilTick] = [random.pick([LEFT, RIGHT]), fromTick + random.between(0, seconds(1.5))];
      play(
        () => input,
        () => world.tick >= untilTick,
      );
    }
    const turningTick = play(
      makePlayer(fresh, random, temper, world),
      () => !isTimed(setup) && world.score >= aim.merit,
    );
    ticksPlayed += play(makePlayer(WEARY, random, temper, world), () => false) - fromTick;
    const miss = missOf(setup, run.result(), aim);
    if (best && miss >= best.miss) continue;
    if (best && turningTick > best.turningTick + SETBACKS[0]) failures = 0;
    best = { run, timeline, turningTick, miss };
  }
  return best;
}

/** 0 for a result that is just as aimed. To fall short is worse than to go past, and to be out of order is worst. */
function missOf(setup: Setup, result: Result, aim: Aim): number {
  const merit = meritOf(setup, result);
  if (merit >= aim.ceiling) return Number.MAX_VALUE;
  const past = (merit - aim.merit) / scaleOf(setup, aim.merit);
  return past >= 0 ? past : NEAR - past;
}

function meritOf(setup: Setup, { score, ticks, outcome }: Result): number {
  if (!isTimed(setup)) return score;
  return outcome === 'won' ? -tenthsOf(ticks) : Number.NEGATIVE_INFINITY;
}

function scaleOf(setup: Setup, merit: number): number {
  return isTimed(setup) ? PAR_SCALE_TENTHS : merit;
}

function isTimed({ info }: Setup): boolean {
  return info.measure === 'par';
}
