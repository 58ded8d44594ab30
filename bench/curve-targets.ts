import { seedSetup, stylesOf, titleOf } from '../harness/modes';
import { percentile } from '../harness/percentile';
import { type Duel, duels, rushScores, winPercent } from '../harness/players/perk-trials';
import { mixedSpeeds, movesPerMinute, planesInSky } from '../harness/players/sky-measures';
import { dashingRuns, idleTrials, trials } from '../harness/players/trials';
import { seconds, TICKS_PER_SECOND } from '../src/core/units';
import { PERKS } from '../src/games/falling-money/perks';
import { parTicks } from '../src/pilot/pilot';
import { CASUAL, CLUMSY, SKILLED } from '../src/pilot/player';
import type { Result } from '../src/runs/run';
import type { ModeName, ModeQuery, Setup } from '../src/runs/setup/mode';

/** One measured figure, and the target that it is held to if it has one. */
export interface Reading {
  readonly what: string;
  readonly figure: string;
  readonly target?: { readonly words: string; readonly isMet: boolean };
}

const MONEY: ModeName = { game: 'falling-money', mode: 'classic' };
const RUSH: ModeName = { game: 'falling-money', mode: 'rush' };
/** Each seed is played 36 times to compare Rush's perks, so they get a fifth of the seeds. */
const PERK_SEED_DIVISOR = 5;
const SKY: ModeName = { game: 'sky-fight', mode: 'classic' };
const ENDLESS: ModeQuery = { game: 'flappy-block', mode: 'escape', level: null };
const ACE: ModeName = { game: 'sky-fight', mode: 'ace' };
/** From and until a second of the run, the least mean number of planes in the sky. */
const FILLING_SKY = [
  [20, 25, 7],
  [60, 80, 8],
  [120, 180, 9],
];
/** Both edges, the start, and places between. */
const IDLE_COLUMNS = [0, 10, 35, 71, 108, 133, 143];

/** The newest version of every mode, or of one game's modes. */
export function* measureCurves(seedCount: number, game?: string): Generator<Reading> {
  const isWanted = (id: string): boolean => id === (game ?? id);
  if (isWanted('falling-money')) {
    yield* moneyReadings(seedCount);
    yield* riskReadings(RUSH, seedCount);
    yield* perkReadings(Math.ceil(seedCount / PERK_SEED_DIVISOR));
  }
  if (isWanted('sky-fight')) {
    yield* survivalReadings(SKY, seedCount, [35, 75], 2);
    yield idleSkyReading(seedCount);
    for (const [from, until, least] of FILLING_SKY) {
      const planes = (setup: Setup): number => planesInSky(setup, from, until);
      yield skyMean(`planes in the sky, ${from} to ${until} s`, planes, seedCount, least);
    }
    yield skyMean('% of 20 to 60 s at mixed speeds', (setup) => mixedSpeeds(setup, 20, 60), seedCount, 25);
    yield skyMean("pilot's moves a minute from 30 s on", movesPerMinute, seedCount, 40);
    yield* riskReadings(ACE, seedCount);
    yield* dashReadings(seedCount);
  }
  if (isWanted('flappy-block')) {
    yield* survivalReadings({ game: 'flappy-block', mode: 'classic' }, seedCount, [20, 60]);
    yield* survivalReadings(ENDLESS, seedCount, [35, 75], 2);
    yield* medalReadings(ENDLESS, seedCount);
  }
}

function* moneyReadings(seedCount: number): Generator<Reading> {
  const pars = Array.from({ length: seedCount }, (_, seed) => parTicks(seedSetup(MONEY, seed), stylesOf(MONEY)));
  const overPar = (results: Result[]): number[] =>
    results.map((result, seed) => (isWin(result) ? (result.ticks - pars[seed]) / TICKS_PER_SECOND : Infinity));
  const [casual, skilled] = [trials(MONEY, seedCount, CASUAL), trials(MONEY, seedCount, SKILLED)];
  const idle = idleTrials(MONEY, seedCount);
  const title = titleOf(MONEY);
  yield share(`${title}: casual, wins`, casual.map(isWin), 'at least 80%', (percent) => percent >= 80);
  yield share(`${title}: casual, loses in 5 s`, casual.map(isEarlyLoss), 'under 5%', (percent) => percent < 5);
  yield share(`${title}: does nothing, wins`, idle.map(isWin), 'under 20%', (percent) => percent < 20);
  yield spread(
    `${title}: par, seconds`,
    pars.map((ticks) => ticks / TICKS_PER_SECOND),
    1,
  );
  yield spread(`${title}: casual, seconds over par`, overPar(casual), 1);
  yield spread(`${title}: skilled, seconds over par`, overPar(skilled), 1);
  const beatsPar = overPar(skilled).map((over) => over <= -0.1);
  yield share(`${title}: skilled, beats par by 0.1 s or more`, beatsPar, 'sometimes', (percent) => percent > 0);
}

function* perkReadings(seedCount: number): Generator<Reading> {
  const title = titleOf(RUSH);
  for (const [word, skill] of Object.entries({ skilled: SKILLED, casual: CASUAL, clumsy: CLUMSY })) {
    const both: Duel[] = [];
    for (const temper of ['cautious', 'risky'] as const) {
      const who = `${title}: ${word} and ${temper}`;
      yield spread(
        `${who}, no perk`,
        rushScores(seedCount, skill, temper, () => 'neither'),
      );
      yield spread(`${who}, unaware`, rushScores(seedCount, skill, temper, null));
      const own = duels(seedCount, skill, temper);
      both.push(...own);
      yield pairsWon(who, own);
    }
    const isMet = PERKS.every((perk) => winPercent(both, perk) <= 200 / 3);
    yield { ...pairsWon(`${title}: ${word}`, both), target: { words: 'two thirds at most', isMet } };
  }
}

function pairsWon(who: string, all: readonly Duel[]): Reading {
  const figure = PERKS.map((perk) => `${perk} ${winPercent(all, perk).toFixed(0)}%`).join(', ');
  return { what: `${who}, pairs won`, figure };
}

/** `skillPays` is how many times as long as the casual player the skilled one should last. */
function* survivalReadings(
  name: ModeName,
  seedCount: number,
  [least, most]: readonly number[],
  skillPays?: number,
): Generator<Reading> {
  const title = titleOf(name);
  const casual = trials(name, seedCount, CASUAL);
  const median = percentile(casual.map(secondsOf), 50);
  const target = { words: `median ${least} to ${most}`, isMet: median >= least && median <= most };
  yield { ...spread(`${title}: casual, seconds`, casual.map(secondsOf)), target };
  yield share(`${title}: casual, loses in 5 s`, casual.map(isEarlyLoss), 'under 5%', (percent) => percent < 5);
  yield spread(`${title}: casual, score`, casual.map(scoreOf));
  const skilled = trials(name, seedCount, SKILLED);
  yield spread(`${title}: skilled, score`, skilled.map(scoreOf));
  if (!skillPays) return;
  const isMet = percentile(skilled.map(secondsOf), 50) >= skillPays * median;
  const words = `median ${skillPays} times the casual one`;
  yield { ...spread(`${title}: skilled, seconds`, skilled.map(secondsOf)), target: { words, isMet } };
}

/** A casual player's usual run is worth a medal, and the best medal is rare even for a skilled one. */
function* medalReadings(name: ModeName, seedCount: number): Generator<Reading> {
  const [bronze, silver, gold, platinum] = seedSetup(name, 0).ruleset.medals;
  const [casual, skilled] = [trials(name, seedCount, CASUAL), trials(name, seedCount, SKILLED)];
  const earned = (what: string, results: Result[], goal: number, least: number, most: number): Reading => {
    const cases = results.map(({ score }) => score >= goal);
    return share(`${titleOf(name)}: ${what}`, cases, `${least} to ${most}%`, (got) => got >= least && got <= most);
  };
  yield earned('casual, bronze', casual, bronze, 70, 95);
  yield earned('casual, silver', casual, silver, 20, 50);
  yield earned('skilled, gold', skilled, gold, 40, 75);
  yield earned('skilled, platinum', skilled, platinum, 3, 20);
}

function skyMean(what: string, measure: (setup: Setup) => number, seedCount: number, least: number): Reading {
  const values = Array.from({ length: seedCount }, (_, seed) => measure(seedSetup(SKY, seed)));
  const mean = values.reduce((sum, value) => sum + value) / seedCount;
  return {
    what: `${titleOf(SKY)}: ${what}`,
    figure: `${mean.toFixed(1)} (${spread(what, values, 1).figure})`,
    target: { words: `mean ${least} or more`, isMet: mean >= least },
  };
}

function* dashReadings(seedCount: number): Generator<Reading> {
  const title = titleOf(ACE);
  const worlds = dashingRuns(ACE, seedCount, SKILLED).map(({ world }) => world);
  const scores = worlds.map(({ score }) => score);
  const withoutDash = percentile(trials(ACE, seedCount, SKILLED, 'risky').map(scoreOf), 50);
  const pays = { words: 'median 1.5 times the risky one', isMet: percentile(scores, 50) >= 1.5 * withoutDash };
  yield { ...spread(`${title}: skilled and dashing, score`, scores), target: pays };
  const shares = worlds.map(
    ({ components, player, tick, score }) => (100 * tick) / components.Odometer.ticksPerPoint[player] / score,
  );
  const isMinor = { words: 'median under 50', isMet: percentile(shares, 50) < 50 };
  yield { ...spread(`${title}: skilled and dashing, % from distance`, shares), target: isMinor };
  for (const [word, skill] of Object.entries({ casual: CASUAL, clumsy: CLUMSY })) {
    yield spread(
      `${title}: ${word} and dashing, score`,
      dashingRuns(ACE, seedCount, skill).map(({ world }) => world.score),
    );
  }
}

function idleSkyReading(seedCount: number): Reading {
  const medians = IDLE_COLUMNS.map((column) => percentile(idleTrials(SKY, seedCount, column).map(secondsOf), 50));
  const [shortest, longest] = [Math.min(...medians), Math.max(...medians)];
  return {
    what: `${titleOf(SKY)}: does nothing, median seconds by column`,
    figure: `${shortest.toFixed(1)} to ${longest.toFixed(1)}`,
    target: { words: 'under 30', isMet: longest < 30 },
  };
}

function* riskReadings(name: ModeName, seedCount: number): Generator<Reading> {
  for (const [word, skill] of Object.entries({ skilled: SKILLED, clumsy: CLUMSY })) {
    const [cautious, risky] = (['cautious', 'risky'] as const).map((temper) =>
      trials(name, seedCount, skill, temper).map(scoreOf),
    );
    const gain = percentile(risky, 50) - percentile(cautious, 50);
    const target =
      skill === SKILLED ? { words: 'risk pays', isMet: gain > 0 } : { words: 'risk costs', isMet: gain < 0 };
    yield spread(`${titleOf(name)}: ${word} and cautious, score`, cautious);
    yield { ...spread(`${titleOf(name)}: ${word} and risky, score`, risky), target };
  }
}

function spread(what: string, values: readonly number[], decimals = 0): Reading {
  return { what, figure: [10, 50, 90].map((percent) => percentile(values, percent).toFixed(decimals)).join(' / ') };
}

function share(what: string, cases: readonly boolean[], words: string, meets: (percent: number) => boolean): Reading {
  const percent = (100 * cases.filter(Boolean).length) / cases.length;
  return { what, figure: `${percent.toFixed(1)}%`, target: { words, isMet: meets(percent) } };
}

const isWin = ({ outcome }: Result): boolean => outcome === 'won';
const isEarlyLoss = ({ outcome, ticks }: Result): boolean => outcome === 'lost' && ticks <= seconds(5);
const secondsOf = ({ ticks }: Result): number => ticks / TICKS_PER_SECOND;
const scoreOf = ({ score }: Result): number => score;
