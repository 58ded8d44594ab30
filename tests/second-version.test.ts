// A second version of a mode must leave everything of the first as it was.
import { describe, expect, test } from 'vitest';
import { parseArt } from '../src/core/art';
import { escapeRuleset } from '../src/games/flappy-block/escape';
import { ROOM_FILES_1 } from '../src/games/flappy-block/rooms';
import { FACTORY_1 } from '../src/games/flappy-block/tables';
import { GAMES } from '../src/games/index';
import { skyClassic } from '../src/games/sky-fight/classic';
import { classicTable } from '../src/games/sky-fight/tables';
import { Catalog } from '../src/page/catalog/catalog';
import { fly } from '../src/pilot/pilot';
import { readBackupFile } from '../src/platform/storage/backup-file';
import { replayStored } from '../src/platform/storage/replay-stored';
import { RunStore } from '../src/platform/storage/run-store';
import { medalFor } from '../src/records/medals';
import { rankingOf } from '../src/records/ranking';
import { storedRunOf } from '../src/records/stored-run';
import { decodeReplay, encodeReplay } from '../src/runs/codes/replay-code';
import { InputLatch } from '../src/runs/input/input-latch';
import { Run } from '../src/runs/run';
import { Session } from '../src/runs/session';
import replays from './fixtures/replays.json';
import { useFakeDatabase } from './support/fake-database';
import { openReleasedDatabase } from './support/released-saves';
import { backupFile } from './support/stored-runs';

useFakeDatabase();

const NEW_ROOM = { text: 'The side door\ngap,height\n10,14\n18,14\n12,14\n' };

const SECOND_VERSIONS = {
  'flappy-block escape': () =>
    escapeRuleset(
      { ...FACTORY_1, box: { ...FACTORY_1.box, jumpRows: 3 } },
      ROOM_FILES_1.with(9, NEW_ROOM),
      [1, 2, 3, 4],
    ),
  'sky-fight classic': () => {
    const table = classicTable(1);
    const player = parseArt('a wider plane', '    P\nPPPPPPPPP\n', 'P', table.board);
    return skyClassic({ ...table, metresPerRound: 12, fleet: { ...table.fleet, player }, medals: [1, 2, 3, 4] });
  },
};

/** Every mode at version 1, followed by the version given for it, if any. */
function catalogWith(seconds) {
  const modesOf = (game) =>
    game.modes.map((info) => {
      const second = seconds[`${game.id} ${info.id}`];
      return { ...info, versions: [info.versions[0], ...(second ? [async () => second()] : [])] };
    });
  return new Catalog(GAMES.map((game) => ({ ...game, modes: modesOf(game) })));
}

const [before, after] = [catalogWith({}), catalogWith(SECOND_VERSIONS)];

describe.each([
  { game: 'flappy-block', mode: 'escape', level: { kind: 'room', id: 10 } },
  { game: 'sky-fight', mode: 'classic', level: { kind: 'seed', id: 2026 } },
])('with a second version of $game $mode', (name) => {
  /** The released database's run on this level, and one flown under the second version. */
  async function playBoth() {
    (await openReleasedDatabase()).close();
    const store = new RunStore(after);
    const [first] = await store.runsOnLevel(name, name.level);
    const setup = await after.loadSetup(name);
    const run = fly(setup, await after.loadPilot(name), { untilTick: 2400 });
    const second = storedRunOf(run, { speed: 100, par: 0, date: first.date + 1, origin: 'chosen', name: '' });
    await store.save(second, setup.level);
    return { store, runs: [first, second] };
  }

  test('the newest is played, and the same key presses go differently under it', async () => {
    const { store, runs } = await playBoth();
    expect(runs.map(({ rules }) => rules)).toEqual([1, 2]);
    await expect(replayStored(store, { ...runs[0], rules: 2 })).rejects.toThrow(
      "doesn't play back to its saved result",
    );
    const modes = await Promise.all([1, 2].map((rules) => after.loadMode({ ...name, rules })));
    expect(modes.map((mode) => medalFor(mode, 4))).toEqual([null, 'platinum']);
  });

  test('each has its own ranking, record, stars and ghost', async () => {
    const { store, runs } = await playBoth();
    expect(await store.rankings(name)).toEqual(runs.map((run) => rankingOf(run, 100)));
    for (const run of runs) {
      const ranking = rankingOf(run, 100);
      expect((await store.page(ranking)).runs).toEqual([run]);
      expect(await store.record(ranking)).toEqual(run);
      expect([...(await store.stars(run)).values()]).toEqual(run.result.stars ? [run.result.stars] : []);

      const recording = await replayStored(store, await store.bestOnLevel(ranking, name.level));
      const plan = { setup: recording.setup, speed: 100, playedInputs: recording.inputs };
      const { ghosts } = new Session({ ...plan, rivals: [{ name: 'best', recording }] }, new InputLatch());
      expect([recording.setup.rules, ghosts[0].run.result()]).toEqual([run.rules, run.result]);
    }
  });

  test("links and backups of both open, and an older arcade refuses only the second's", async () => {
    const { store, runs } = await playBoth();
    const codeOf = async (run) => encodeReplay({ ...(await replayStored(store, run)), speed: 100, practice: false });
    const codes = await Promise.all(runs.map(codeOf));
    for (const [index, { rules, result }] of runs.entries()) {
      expect(await decodeReplay(after, codes[index])).toMatchObject({ replay: { setup: { rules } }, result });
    }
    expect((await readBackupFile(backupFile({ runs }), after)).holdings.runs).toEqual(runs);
    expect((await decodeReplay(before, codes[0])).result).toEqual(runs[0].result);
    await expect(decodeReplay(before, codes[1])).rejects.toThrow('from a newer Freefall Arcade');
    await expect(readBackupFile(backupFile({ runs }), before)).rejects.toThrow('from a newer Freefall Arcade');
  });

  test('the released links play as they did', async () => {
    const released = replays.filter(({ game, mode }) => game === name.game && mode === name.mode);
    expect(released).not.toEqual([]);
    for (const { code, result } of released) {
      expect(Run.replay((await decodeReplay(after, code)).replay).result()).toEqual(result);
    }
  });
});
