// Measures the built page and prints a table. Name some parts to run only those: npm run bench -- frames memory
import { execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { launchBrowser } from '../harness/browser/launch';
import { serveSite } from '../harness/browser/site';
import { backups } from './speed/backups';
import { challenges } from './speed/challenges';
import { editor } from './speed/editor';
import { frames } from './speed/frames';
import { latency } from './speed/latency';
import { loading } from './speed/loading';
import { endurance, memory } from './speed/memory';
import { pilot } from './speed/pilot';
import { processor } from './speed/processor';
import { rankings } from './speed/rankings';
import { replays } from './speed/replays';
import { simulation } from './speed/simulation';

const PARTS = {
  loading,
  processor,
  frames,
  challenges,
  memory,
  endurance,
  latency,
  simulation,
  pilot,
  rankings,
  backups,
  replays,
  editor,
};
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part called "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

execSync('npm run build');
const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
console.log(
  `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()} without a GPU\n`,
);
console.log('| What | Measured | Target | Holds |\n| --- | --- | --- | --- |');
for (const name of asked) {
  for (const { what, measured, target, holds } of await PARTS[name]({ browser, url: site.url })) {
    console.log(`| ${what} | ${measured} | ${target} | ${holds ? 'yes' : 'NO'} |`);
  }
}
await browser.close();
site.close();
