// Every wording of a result, in every mode and kind of race, against the leaderboard under it and what was stored.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MODES } from '../../harness/modes';
import { ChallengeRace } from '../../src/app/challenge/race';
import { verdictOf } from '../../src/app/result/verdict';
import { toBase64Url } from '../../src/core/base64url';
import { mergeEntries } from '../../src/records/challenge/leaderboard';
import { writeMessage } from '../../src/records/challenge/message';
import { leaderboardRows } from '../../src/records/challenge/standing';
import { scoredRunOf } from '../../src/records/daily/progress';
import { earnsRank, outranks, starCount } from '../../src/records/ranking';
import { DEFAULT_SETTINGS } from '../../src/records/settings';
import { packInputs } from '../../src/runs/codes/packed-inputs';
import { dailySeed, dayOf } from '../../src/runs/setup/daily';
import { anEntry } from '../support/challenges';
import { aRun } from '../support/stored-runs';

const AWARD = /new record|first record|your best (today|here)!|new star|\d of 3 stars|cleared|you win|you won/i;
const RECORD = /new record|first record/i;
const NAMES = ['Ada', 'Bo', 'Ada'];
const TICKS = [590, 600, 640];
const IDLE = Object.fromEntries(TICKS.map((ticks) => [ticks, toBase64Url(packInputs(new Uint8Array(ticks)))]));

/** Narrow ranges, so that ties are common. */
const anyPlay = fc.record({
  score: fc.nat(2),
  ticks: fc.constantFrom(...TICKS),
  outcome: fc.constantFrom('won', 'lost'),
  stars: fc.constantFrom(1, 3, 5, 7),
  speed: fc.constantFrom(100, 100, 100, 50),
  origin: fc.constantFrom('chosen', 'chosen', 'chosen', 'practice'),
});

const anyCase = fc.record({
  mine: anyPlay,
  earlier: fc.option(anyPlay, { freq: 3 }),
  friends: fc.array(anyPlay, { minLength: 1, maxLength: NAMES.length }),
  storage: fc.constantFrom('answered', 'answered', 'silent', 'refused'),
  isLastLevel: fc.boolean(),
  isDaily: fc.boolean(),
});

/** Plays a case out as the page does, with a real race. */
function resultOf(mode, kind, { mine, earlier, friends, storage, isLastLevel, isDaily }) {
  const [levels] = mode.ruleset.levelKinds;
  // Today's seed, since a race searches the calendar for any other.
  const setup = {
    ...mode,
    level: levels.list?.at(isLastLevel ? -1 : 0) ?? levels.resolve(dailySeed(mode, dayOf(Date.now()))),
  };
  const { game, rules, level, info } = setup;
  const runOf = (play) => {
    const stars = info.measure === 'stars' && play.outcome === 'won' ? play.stars : 0;
    return aRun({ game, mode: mode.mode, rules, level, par: 600, ...play, stars });
  };
  const run = runOf(mine);
  const before = earlier ? runOf({ ...earlier, origin: 'chosen', speed: run.speed }) : undefined;
  const entryOf = (played, id, name) => anEntry(name, 0, { ...scoredRunOf(played), player: { id, name } });
  const entries = mergeEntries(
    info,
    friends.map((play, index) => entryOf(runOf(play), index + 1, NAMES[index])),
  );

  const settings = { current: { peek: () => DEFAULT_SETTINGS, value: DEFAULT_SETTINGS } };
  // Their results are made up, so any inputs of the right length will do.
  const unplayed = entries.map((entry) => ({ ...entry, inputs: IDLE[entry.result.ticks] }));
  const race = new ChallengeRace({ setup, entries: unplayed }, before, { settings } as never);
  race.enter(run, undefined);
  const rivals = { alone: undefined, race: race.plan.rivals.slice(0, 1), challenge: race.plan.rivals }[kind];
  const record = before && earnsRank(info, before) ? before : null;
  const starsBefore = before?.result.stars ?? 0;
  const verdict = verdictOf({
    plan: {
      setup,
      origin: run.origin,
      day: isDaily ? '2030-05-04' : undefined,
      rivals,
    },
    standings: kind === 'challenge' ? race : undefined,
    run,
    bests: storage === 'silent' ? null : { record, onLevel: before ?? null },
    starsBefore: storage === 'silent' ? null : new Map([[level.id, starsBefore]]),
    rank: null,
    isUnsaved: storage === 'refused',
  });
  const { others, own } = race.leaderboard().props;
  const ownRow = { ...own, name: 'You' };
  const rows = leaderboardRows(info, others, ownRow);
  const sender = { ...entryOf(run, 9, 'Me'), ...own, inputs: IDLE[own.result.ticks] };
  const boast = {
    setup,
    sender,
    entries: mergeEntries(info, [...unplayed, sender]),
    levelTitle: '',
    strip: '',
    tryNumber: null,
  };
  return { info, run, record, starsBefore, rivals, verdict, rows, boast, own: rows.find((row) => row.run === ownRow) };
}

function forEveryResult(kinds, check) {
  for (const mode of MODES) {
    for (const kind of kinds) {
      fc.assert(fc.property(anyCase, (played) => check(resultOf(mode, kind, played), played, kind)));
    }
  }
}

test('no result claims an award that a stored, real run did not earn', () => {
  forEveryResult(['alone', 'race', 'challenge'], ({ info, run, record, starsBefore, verdict }, { storage }, kind) => {
    const { headline, score, comparison, medal, stars, epilogue, isCelebrated } = verdict;
    const said = [headline, score, comparison].join(' | ');
    const isPractice = run.origin === 'practice';
    const isKnownStored = !isPractice && storage === 'answered';
    expect(headline.startsWith('Practice'), said).toBe(isPractice);
    if (isPractice) expect([AWARD.test(said), epilogue], said).toEqual([false, undefined]);
    if (isPractice || storage === 'refused') expect([medal, stars], said).toEqual([null, null]);
    if (!isKnownStored)
      expect([isCelebrated, /new record|first record|new star|!/i.test(said)], said).toEqual([false, false]);
    if (!isPractice) expect(said.includes("couldn't be saved"), said).toBe(storage === 'refused');

    if (info.measure !== 'stars') {
      const isRecord = isKnownStored && earnsRank(info, run) && (!record || outranks(info, run, record));
      // A challenge doesn't mention a first record.
      expect(RECORD.test(said), said).toBe(isRecord && (kind !== 'challenge' || record !== null));
    } else if (isKnownStored && run.result.outcome === 'won') {
      const shown = kind === 'alone' ? run.result.stars | starsBefore : run.result.stars;
      expect([stars, score]).toEqual([shown, `${starCount(shown)} of 3 stars`]);
      expect(isCelebrated).toBe((run.result.stars & ~starsBefore) !== 0);
    }
  });
});

test('a race is won by the better run, and a lower speed is marked', () => {
  forEveryResult(['race'], ({ info, run, rivals, verdict: { headline } }) => {
    const rival = { ...rivals[0], par: run.par };
    const isReal = run.origin !== 'practice';
    expect(headline.startsWith('You won'), headline).toBe(isReal && outranks(info, run, rival));
    expect(headline.startsWith(rival.name), headline).toBe(isReal && outranks(info, rival, run));
    if (/^You won|tie/.test(headline)) expect(headline.endsWith('at 50% speed'), headline).toBe(run.speed === 50);
  });
});

test("a challenge's result and its message agree with its leaderboard", () => {
  forEveryResult(['challenge'], ({ info, run, verdict: { headline, comparison }, rows, own, boast }) => {
    const said = `${headline} | ${comparison}`;
    const hasWinner = info.measure !== 'par' || rows.some((row) => row.run.result.outcome === 'won');
    const isJoint = rows.filter(({ rank }) => rank === own.rank).length > 1;
    const shown = hasWinner ? `${isJoint ? 'joint ' : ''}${own.rank}(st|nd|rd|th) of ${rows.length}` : 'nobody won';
    expect(own.rank === null).toBe(!hasWinner);

    // Either the headline is the player's row, or it is labelled as another run and the line under it tells of the row.
    const isRow = new RegExp(`^(practice: )?${shown}$`, 'i').test(headline);
    if (!isRow) {
      expect(headline).toMatch(/^(This run|Practice): /);
      const leads = own.rank === 1 && !isJoint;
      expect(comparison).toMatch(new RegExp(hasWinner ? `still (${shown}${leads ? '|lead' : ''})` : 'rank below'));
    }
    if (/still lead/.test(said)) expect([own.rank, isJoint], said).toEqual([1, false]);
    if (/nobody won/i.test(said)) expect([hasWinner, run.result.outcome], said).toEqual([false, 'lost']);
    if (!hasWinner) expect(said).not.toMatch(/passed/);

    const line = writeMessage(boast, 'https://arcade.example/').text.split('\n')[2];
    const beaten = rows.filter(({ rank }) => rank > own.rank).map((row) => row.run.name);
    expect(line).toMatch(new RegExp(`\\. ${shown}[.,]`, 'i'));
    expect(line.match(/beating (.*)\.$/)?.[1].split(/, | and /) ?? []).toEqual(beaten);
  });
});
