import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';

const NOT_IN_GIT = ['.git', '.cache', 'node_modules', 'dist', 'dist-cli', 'test-results'];

/** Commits the working files to a repository of their own, and installs that as the manual says to. */
function installFromGit(folder: string) {
  const [source, prefix] = [join(folder, 'source'), join(folder, 'prefix')];
  for (const name of readdirSync('.').filter((name) => !NOT_IN_GIT.includes(name)))
    cpSync(name, join(source, name), { recursive: true });
  // Without the settings that `npm test` passes down, as in a user's shell.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(cache|registry)$)/.test(name)),
  );
  const run = (command, cwd = folder) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  const author = '-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false';
  run(`git init -q && git add -A && git ${author} commit -q --no-verify -m Test`, source);
  run(`npm install -g --prefix "${prefix}" --prefer-offline --ignore-scripts=false git+${pathToFileURL(source)}`);
  const command = join(prefix, process.platform === 'win32' ? '' : 'bin', 'freefall');
  return {
    installed: join(run(`npm root -g --prefix "${prefix}"`), 'freefall-arcade'),
    freefall: (words) => run(`"${command}" ${words}`),
  };
}

function expectCompleteLicences(list: string, bundled: string[]) {
  const sections = list.split(/^## /m).slice(1);
  for (const name of bundled) expect(list).toContain(`## ${name}`);
  for (const section of sections) expect(section).toMatch(/Copyright|Mozilla Public License/);
  expect(sections.find((section) => section.startsWith('bitecs'))).toContain('https://github.com/NateTheGreatt/bitECS');
}

test('installed from git, the package holds only what runs, with its licences, and its command serves the arcade', async ({
  page,
}) => {
  test.slow();
  const folder = mkdtempSync(join(tmpdir(), 'freefall-'));
  const { installed, freefall } = installFromGit(folder);
  const read = (...path) => readFileSync(join(installed, ...path), 'utf8');

  expect(lstatSync(installed).isDirectory()).toBe(true);
  expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'dist', 'dist-cli', 'package.json']);
  const siteList = read('dist/licences/libraries.md') + read('dist/licences/font-and-service-worker.md');
  expectCompleteLicences(siteList, ['phaser', 'preact', '@preact/signals', 'JetBrains Mono', 'Workbox']);
  expectCompleteLicences(read('dist-cli/LICENSES.md'), ['sirv', '@polka/url']);
  const code = freefall('solve falling-money --seed 1');
  expect(JSON.parse(freefall(`verify ${code}`)).outcome).toBe('won');

  const server = spawn(process.execPath, [
    join(installed, JSON.parse(read('package.json')).bin.freefall),
    '--port',
    '0',
  ]);
  try {
    const [address] = /http\S+/.exec(String(await once(server.stdout, 'data')));
    await page.goto(`${address}#replay=${code}`);
    await expect(page.getByRole('heading', { name: /^Falling Money: / })).toBeVisible();
    await page.goto(`${address}licences/index.html`);
    await expect(page.getByRole('heading', { name: /^(Freefall Arcade|bitecs|JetBrains Mono)/ })).toHaveCount(3);
  } finally {
    server.kill();
    rmSync(folder, { recursive: true });
  }
});
