import { expect, it } from 'vitest';
import { catalog, seedSetup, stylesOf } from '../../harness/modes';
import { finishJob } from '../../src/core/job';
import { seconds } from '../../src/core/units';
import { fly } from '../../src/pilot/pilot';
import { findHighlight, stretchAround } from '../../src/runs/highlight';
import { type Recording, Run } from '../../src/runs/run';

function flown(game: string, mode: string, length: number): Recording {
  const setup = seedSetup({ game, mode }, 12);
  return fly(setup, stylesOf(setup), { untilTick: seconds(length), greedy: true }).recording();
}

async function highlightOf(recording: Recording) {
  const { worthWatching } = await catalog.manifest(recording.setup.game).loadCoach();
  return finishJob(findHighlight(recording, worthWatching, []));
}

function eventsOf({ setup, inputs }: Recording, type: string) {
  const found = [];
  const note = ({ tick, events }) => found.push(...events.map((event) => ({ ...event, tick })));
  finishJob(new Run(setup).playBack(inputs, note));
  return found.filter((event) => event.type === type);
}

const WALLS = flown('flappy-block', 'classic', 20);
const between = (from: number, to: number) => ({ fromTick: seconds(from), toTick: seconds(to) });

it('a moment is in the middle of its clip, which stops a second after the run', () => {
  expect([1, 10, 20].map((at) => stretchAround(seconds(at), WALLS))).toEqual([
    between(0, 6),
    between(7, 13),
    between(15, 21),
  ]);
  expect(stretchAround(0, { ...WALLS, inputs: new Uint8Array() })).toEqual(between(0, 1));
});

it('a game that says nothing gets its finish, or else a friend passed', () => {
  expect(finishJob(findHighlight(WALLS, () => 0, []))).toEqual(between(15, 21));
  expect(finishJob(findHighlight(WALLS, () => 0, [seconds(9.9)]))).toEqual(between(5, 11));
});

it('a friend passed decides between two stretches that are nearly as good', () => {
  const worth = ({ tick }) => ({ [seconds(5.9)]: 10, [seconds(12.9)]: 9 })[tick] ?? 0;
  expect(finishJob(findHighlight(WALLS, worth, []))).toEqual(between(1, 7));
  expect(finishJob(findHighlight(WALLS, worth, [seconds(12)]))).toEqual(between(8, 14));
});

it('a win is shown to its end', () => {
  const recording = flown('falling-money', 'classic', 60);
  expect(Run.replay(recording).world.outcome).toBe('won');
  const { toTick } = finishJob(findHighlight(recording, ({ tick }) => Number(tick === 1), []));
  expect(toTick).toBe(recording.inputs.length + seconds(1));
});

it("Rush's clip has its biggest bank", async () => {
  const recording = flown('falling-money', 'rush', 40);
  const [biggest] = eventsOf(recording, 'banked').sort((a, b) => b.amount - a.amount);
  const { fromTick, toTick } = await highlightOf(recording);
  expect([fromTick < biggest.tick, biggest.tick < toTick]).toEqual([true, true]);
});

it("Ace's clip has more grazes than most of its run", async () => {
  const recording = flown('sky-fight', 'ace', 36);
  const grazes = eventsOf(recording, 'grazed');
  const { fromTick, toTick } = await highlightOf(recording);
  expect(grazes.filter(({ tick }) => fromTick < tick && tick < toTick).length).toBeGreaterThan(grazes.length / 6);
});
