import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { catalog, modeOf, seedSetup } from '../../harness/modes';
import { version } from '../../package.json';
import { decodeCourse } from '../../src/games/flappy-block/courses/course-code';
import { decodeReplay, encodeReplay } from '../../src/runs/codes/replay-code';
import { replayFile, replayLink } from '../../src/runs/codes/replay-link';
import { Run } from '../../src/runs/run';
import { dailySeed, dayOf } from '../../src/runs/setup/daily';

// The command is built afresh outside the checkout, where it can't lean on node_modules.
const home = mkdtempSync(join(tmpdir(), 'freefall '));
const command = join(home, 'dist-cli', 'freefall.js');

const RUN = Run.replay({
  setup: seedSetup({ game: 'flappy-block', mode: 'classic' }, 7),
  inputs: new Uint8Array(1000),
});
const NEWEST_SKY = modeOf({ game: 'sky-fight', mode: 'classic' }).rules;
const REPLAY = { ...RUN.recording(), speed: 100, practice: false };
const CODE = encodeReplay(REPLAY);

beforeAll(async () => {
  await build({ configFile: 'vite.cli.config.ts', logLevel: 'silent', build: { outDir: join(home, 'dist-cli') } });
  mkdirSync(join(home, 'dist'));
  const files = {
    'package.json': '{"type": "module"}',
    'dist/index.html': '<h1>Arcade</h1>',
    'dist/sw.js': '// first',
    'run.txt': Buffer.from(`\uFEFF${replayFile(REPLAY, CODE).text}`, 'utf16le'),
    '007': 'gap;bone\n16;\n14;15\n',
    'steep.csv': 'gap\n16\n40\n',
    'huge.csv': '16\n'.repeat(1_500_000),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
});

afterAll(() => rmSync(home, { recursive: true }));

function call(path, args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [path, ...args], { cwd: home, timeout: 60_000 }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

async function output(...args) {
  const { stdout, ...rest } = await call(command, args);
  expect(rest).toEqual({ status: 0, stderr: '' });
  return stdout;
}

async function failure(args, path = command) {
  const { stderr, ...rest } = await call(path, args);
  expect(rest).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^freefall: .+\n$/);
  return stderr;
}

const solved = async (line) => decodeReplay(catalog, await output('solve', ...line.split(' ')));

test('the build is a script, with the licences of its libraries beside it', () => {
  expect(readFileSync(command, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
  const licences = readFileSync(join(home, 'dist-cli', 'LICENSES.md'), 'utf8');
  for (const name of ['bitecs', 'cac', 'fflate', 'papaparse', 'sirv']) expect(licences).toContain(`## ${name}`);
});

test('--help names each command, and --version the version', async () => {
  expect(await output('--help')).toMatch(/verify[\s\S]*solve[\s\S]*course[\s\S]*--port/);
  expect(await output('--version')).toContain(version);
});

test.each([
  ['a code', [CODE]],
  ['a link', [replayLink('https://someone.example/', CODE)]],
  ['a code that a space has split', [CODE.slice(0, 20), CODE.slice(20)]],
  ['a file', ['run.txt']],
])('verify replays %s', async (_, words) => {
  const { ticks, score } = RUN.result();
  const verdict = JSON.parse(await output('verify', ...words));
  expect(verdict).toEqual({
    game: 'flappy-block',
    mode: 'classic',
    seed: 7,
    ticks,
    score,
    outcome: 'lost',
    rules: 1,
    speed: 100,
    practice: false,
  });
});

test('course prints the name and the walls, or their code', async () => {
  const walls = [
    { gap: 16, height: 9, spacing: 40, blackBox: false, bone: null },
    { gap: 14, height: 9, spacing: 40, blackBox: false, bone: 15 },
  ];
  expect(JSON.parse(await output('course', '007'))).toEqual({ name: '007', walls });
  for (const words of [
    ['007', '--link'],
    ['--link', '007'],
  ]) {
    expect(decodeCourse(await output('course', ...words))).toEqual({ name: '007', walls });
  }
});

test('challenge merges named runs, which verify lists', async () => {
  const named = (name, seconds) => output('solve', 'sky-fight', '--seed=7', '--seconds', seconds, '--name', name);
  const code = await output('challenge', ...(await Promise.all([named('007', '1'), named('Åsa Ö', '2')])));
  expect(JSON.parse(await output('verify', code)).runs).toMatchObject([
    { name: 'Åsa Ö', ticks: 240 },
    { name: '007', ticks: 120 },
  ]);
});

describe('solve', () => {
  test('stops at a win', async () => {
    expect(await solved('falling-money --seed 0')).toMatchObject({
      replay: { setup: { game: 'falling-money', mode: 'classic', level: { id: 0 } } },
      result: { outcome: 'won' },
    });
  });

  test('stops after --seconds, and verify finds the run cut short', async () => {
    const code = await output('solve', 'sky-fight', '--mode=ace', '--seed=4294967295', '--seconds', '2.5');
    const verdict = JSON.parse(await output('verify', code));
    expect(verdict).toMatchObject({ game: 'sky-fight', mode: 'ace', seed: 4294967295, ticks: 300, outcome: null });
  });

  test.each([
    ['--seed 7', 1],
    ['--seed daily', NEWEST_SKY],
    ['--seed daily --rules 1', 1],
    [`--seed 7 --rules ${NEWEST_SKY}`, NEWEST_SKY],
    ['--mode classic', NEWEST_SKY],
  ])('with %s flies version %i of the rules', async (options, rules) => {
    expect((await solved(`sky-fight --seconds 1 ${options}`)).replay.setup.rules).toBe(rules);
  });

  test("flies today's daily", async () => {
    const seedNow = () => dailySeed({ game: 'sky-fight', mode: 'classic' }, dayOf(Date.now()));
    const before = seedNow();
    const { replay } = await solved('sky-fight --seed daily --seconds 1');
    expect([before, seedNow()]).toContain(replay.setup.level.id);
  });

  test('flies the first room of Escape, or another', async () => {
    expect((await solved('flappy-block --mode escape --seconds 1')).replay.setup.level.id).toBe(1);
    expect((await solved('flappy-block --mode escape --room 3 --seconds 1')).replay.setup.level.id).toBe(3);
  });

  test('flies a course, even one whose file is named like a number', async () => {
    expect(await solved('flappy-block --course 007')).toMatchObject({
      replay: { setup: { level: { content: { name: '007' } } } },
      result: { outcome: 'won', score: 2 },
    });
  });
});

test.each([
  ['play', /no command called "play"/],
  ['--colour', /Unknown option `--colour`/],
  ['--port 65536', /port "65536" is not a whole number from 0 to 65535/],
  ['verify', /missing/],
  ['verify lost.txt', /lost.txt: There is no such file/],
  ['verify steep.csv', /not a Freefall Arcade replay/],
  ['verify huge.csv', /larger than 4 MB/],
  ['verify FFR1-abc', /cut off/],
  ['course dist', /folder, not a file/],
  ['course huge.csv', /larger than 1 MB/],
  ['course steep.csv', /steep.csv: Line 3, column 1/],
  ['solve pinball', /no game called "pinball"/],
  ['solve sky-fight --name=', /name needs/],
  ['challenge', /missing required/],
  ['challenge FFC1-abc', /challenge is cut off/],
  ['solve sky-fight --seed -1', /seed "-1"/],
  ['solve sky-fight --seed 0x10', /seed "0x10"/],
  ['solve sky-fight --seed=', /seed ""/],
  ['solve sky-fight --seed 1 --seed 2', /--seed once/],
  ['solve sky-fight --rules 99', /rules version "99" is not a whole number from 1 to/],
  ['solve sky-fight --room 1', /has no rooms/],
  ['solve sky-fight --course 007', /doesn't play courses/],
  ['solve sky-fight --seconds 7201', /up to 7200/],
  ['solve flappy-block --seed 1 --course 007', /only one of/],
])('"freefall %s" fails in one line', async (line, message) => {
  expect(await failure(line.split(' '))).toMatch(message);
});

describe('the server', () => {
  let server: ReturnType<typeof spawn>;
  let address: URL;

  beforeAll(async () => {
    server = spawn(process.execPath, [command, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
    address = new URL(/http\S+/.exec(await once(server.stdout, 'data'))[0]);
  });

  afterAll(async () => {
    server.kill();
    await once(server, 'exit');
  });

  test('serves the arcade on loopback', async () => {
    expect(address.hostname).toBe('127.0.0.1');
    expect(await (await fetch(`${address}?game=sky-fight`)).text()).toBe('<h1>Arcade</h1>');
  });

  test('serves nothing from outside its folder', async () => {
    for (const path of ['package.json', '..%2Fpackage.json', '%'])
      expect((await fetch(address + path)).status).toBe(404);
  });

  test('has the browser ask again for the page and the service worker, and serves a new build at once', async () => {
    for (const path of ['', 'sw.js'])
      expect((await fetch(address + path)).headers.get('cache-control')).toBe('no-cache');
    writeFileSync(join(home, 'dist', 'sw.js'), '// the second build');
    expect(await (await fetch(`${address}sw.js`)).text()).toBe('// the second build');
  });

  test('survives a range that runs backwards', async () => {
    expect((await fetch(address, { headers: { range: 'bytes=5-2' } })).status).toBe(200);
  });

  test('says when its port is taken', async () => {
    expect(await failure(['--port', address.port])).toContain(`Port ${address.port} is already in use`);
  });

  test("says when the arcade isn't built", async () => {
    const alone = join(home, 'alone', 'dist-cli', 'freefall.js');
    cpSync(command, alone);
    expect(await failure(['--port', '0'], alone)).toContain('npm run build');
  });
});
