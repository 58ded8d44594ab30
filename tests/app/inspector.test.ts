import { existsSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { systemNotes } from '../../build/system-notes';
import { HAIL } from '../../examples/hail/manifest';
import { catalog, MODES } from '../../harness/modes';
import { Inspector } from '../../src/app/inspector/inspector';
import { momentLink } from '../../src/app/inspector/moment-link';
import { TOUR } from '../../src/games/falling-money/page/tour';
import { addressOf, parseRoute } from '../../src/page/address';
import { Notices } from '../../src/page/notices';
import { pastedRoute } from '../../src/page/sharing/pasted-route';
import { decodeReplay } from '../../src/runs/codes/replay-code';
import { Timeline } from '../../src/runs/timeline';
import { flightOf } from '../support/inspecting';

const PAGE = 'https://arcade.example/play/';

function inspectorOn(recording, subject = {}) {
  const replay = { ...recording, speed: 100, practice: false };
  return new Inspector({ replay, tick: 0, timeline: new Timeline(), ...subject }, new Set(), new Notices());
}

it('every system of every mode has a sentence and a file, and so has the example’s', async () => {
  const plugin = systemNotes(['examples/hail']);
  const module = plugin.load(plugin.resolveId('virtual:system-notes'));
  const notes = JSON.parse(module.slice(module.indexOf('{'), -1));
  for (const { game, ruleset } of [...MODES, { game: HAIL.id, ruleset: await HAIL.modes[0].versions[0]() }]) {
    for (const system of Object.keys(ruleset.systems)) {
      const note = notes[game][system] ?? notes.systems[system];
      expect(note?.does, system).toMatch(/^[A-Z][^.*]+\.$/);
      expect(existsSync(note.file)).toBe(true);
    }
  }
});

describe('a link to a moment', () => {
  const recording = flightOf({ game: 'sky-fight', mode: 'ace' }, 500);

  it.each([[0], [1], [499], [500], [77, 'collision']])(
    'names tick %s, also in a pasted message',
    async (tick, next) => {
      const inspector = inspectorOn(recording);
      inspector.goTo(tick, next);
      const link = await momentLink(inspector, PAGE);
      const route = parseRoute(catalog, new URL(link));
      expect(route).toMatchObject({ kind: 'replay', tick, inspect: next ?? '' });
      expect(pastedRoute(catalog, `Look at this: ${link} !`)).toMatchObject({ tick, inspect: next ?? '' });
      expect(new URL(addressOf(catalog, new URL(PAGE), route), PAGE).href).toBe(link);
      expect((await decodeReplay(catalog, link)).replay).toMatchObject({ inputs: recording.inputs, practice: false });
    },
  );

  it.each(['soon', '-1', '', '1e3'])('refuses the time "%s"', (text) => {
    expect(() => parseRoute(catalog, new URL(`${PAGE}?t=${text}#replay=FFR1-x`))).toThrow('is not a number of seconds');
  });

  it('of a live run is practice once that has been stepped, and can be made before the first tick', async () => {
    const inspector = inspectorOn({ ...recording, inputs: new Uint8Array() }, { isLive: true });
    const read = async () => (await decodeReplay(catalog, await momentLink(inspector, PAGE))).replay;
    expect(await read()).toMatchObject({ practice: false, inputs: { length: 0 } });
    inspector.stepTick();
    expect(await read()).toMatchObject({ practice: true, inputs: { length: 1 } });
  });
});

it.each([
  ['stepTick', []],
  ['stepBack', []],
  ['stepSystem', []],
  ['goTo', [3]],
  ['play', []],
  ['runUntilEvent', ['no such event']],
])('%s makes a live run practice, and looking does not', (action, values) => {
  const onMove = vi.fn();
  const inspector = inspectorOn(flightOf({ game: 'sky-fight', mode: 'ace' }, 50), { tick: 50, isLive: true, onMove });
  inspector.choose(2);
  inspector.experiment({ kind: 'off', system: 'fall' });
  inspector.endExperiment();
  expect(onMove).not.toHaveBeenCalled();
  inspector[action](...values);
  inspector.stopSearching();
  expect(onMove).toHaveBeenCalledOnce();
});

it('each step of the tour is two sentences, names a file, can be done with its button, and finds what it says', async () => {
  const inspector = inspectorOn({ setup: await catalog.loadSetup(TOUR.setup), inputs: TOUR.inputs });
  const ends = [];
  for (const step of TOUR.steps) {
    expect([step.text.match(/\.( |$)/g).length, existsSync(step.file)]).toEqual([2, true]);
    inspector.reset(step.start);
    expect(step.isDone(inspector)).toBe(false);
    await vi.waitUntil(
      () => {
        if (step.isDone(inspector)) return true;
        if (!inspector.isPlaying.value) step.act(inspector);
        for (let frame = 0; frame < 30; frame++) inspector.inspection.advance(100);
        inspector.publish();
      },
      { interval: 20, timeout: 60_000 },
    );
    ends.push(inspector.moment.value);
  }
  const [entity, component, list, systems, past, without] = ends;
  const scoreIn = ({ state }) => state.get(0).World.score;
  const changed = ({ reports }, system) =>
    reports.find((report) => report.system === system).changes.map(({ component, field }) => `${component}.${field}`);
  expect(entity.state.get(1).Glyphs.text).toBe('U');
  expect([...component.state.values()].filter((its) => its.Collider).map((its) => its.Glyphs.ink)).toEqual(
    Array(20).fill('line'),
  );
  expect(changed(list, 'spawn')).toContain('RowQueue.tail');
  expect(changed(list, 'fall')).toContain('RowQueue.head');
  expect(changed(systems, 'input')).toContain('Position.x');
  expect(changed(systems, 'fall')).toContain('Position.y');
  expect(systems.reports.flatMap(({ system, events }) => events.map(({ type }) => `${system} ${type}`))).toEqual([
    'catchForPoints caught',
    'score won',
  ]);
  expect([systems, past, without].map(scoreIn)).toEqual([100, 90, 50]);
});
