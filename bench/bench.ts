// Measures the built page and prints a table. docs/performance.md has the parts and the options.
import { execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { launchBrowser } from '../harness/browser/launch';
import { serveSite } from '../harness/browser/site';
import { catalog, modeOf, titleOf } from '../harness/modes';
import { backups } from './speed/backups';
import type { BenchRig } from './speed/bench-rig';
import { buildOf } from './speed/build-of';
import { type BusyScene, busyScene } from './speed/busy-scenes';
import { challenges } from './speed/challenges';
import { clips } from './speed/clips';
import { editor } from './speed/editor';
import { idle } from './speed/idle';
import { inspector } from './speed/inspector';
import { latency } from './speed/latency';
import { loading } from './speed/loading';
import { endurance, memory } from './speed/memory';
import { phaser } from './speed/phaser';
import { pilot } from './speed/pilot';
import { party, play } from './speed/play';
import { rankings } from './speed/rankings';
import { replays } from './speed/replays';
import { rivals } from './speed/rivals';
import { simulation } from './speed/simulation';

const PARTS = {
  loading,
  phaser,
  idle,
  play,
  party,
  challenges,
  memory,
  endurance,
  latency,
  simulation,
  pilot,
  rivals,
  rankings,
  backups,
  replays,
  clips,
  editor,
  inspector,
};
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { beside: { type: 'string' }, only: { type: 'string', default: '' }, rules: { type: 'string' } },
});
const asked = positionals.length > 0 ? positionals : Object.keys(PARTS);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) refuse(`There is no part called "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`);
const modes = catalog.modeNames
  .filter((name) => titleOf(name).includes(options.only))
  .map((name) => modeOf({ ...name, rules: options.rules && Number(options.rules) }));
if (modes.length === 0) refuse(`No mode has "${options.only}" in its title.`);

const folders = ['dist', ...(options.beside ? [buildOf(options.beside)] : [])];
execSync('npm run build');
const builds = await Promise.all(
  folders.map(async (folder) => ({ folder, ...(await serveSite(folder)), browser: await launchBrowser() })),
);
let scenes: BusyScene[] | undefined;
const rig: BenchRig = { ...builds[0], builds, scenes: () => (scenes ??= modes.map(busyScene)) };

const machine = `${cpus().length} cores of ${cpus()[0].model}`;
console.log(`${machine}, Node ${process.version}, Chromium ${rig.browser.version()} without a GPU\n`);
printRow('What', 'Measured', options.beside, 'Target', 'Holds');
printRow('---', '---', '---', '---', '---');
for (const name of asked) {
  for (const { what, measured, beside, target, holds } of await PARTS[name](rig)) {
    printRow(what, measured, beside, target, target && (holds ? 'yes' : 'NO'));
  }
}
for (const { browser, close } of builds) {
  await browser.close();
  close();
}

function printRow(what: string, measured: string, beside = '', target = '', holds = ''): void {
  console.log(`| ${[what, measured, ...(options.beside ? [beside] : []), target, holds].join(' | ')} |`);
}

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}
