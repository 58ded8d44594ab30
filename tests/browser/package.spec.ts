import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

test('packed and installed elsewhere, the package holds only what runs, and its command serves the arcade', async ({
  page,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'freefall-'));
  const run = (command, cwd = folder) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

  // Packed from a copy without scripts, since `prepare` would rebuild the site under the other tests.
  const source = join(folder, 'source');
  for (const name of ['dist', 'dist-cli', 'src', 'docs', 'README.md', 'LICENSE'])
    cpSync(name, join(source, name), { recursive: true });
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'package.json'), '{}');
  run(`npm install --offline --no-audit ./source/${run('npm pack --silent', source)}`);

  const installed = join(folder, 'node_modules/freefall-arcade');
  expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'dist', 'dist-cli', 'package.json']);
  const licences = readdirSync(join(installed, 'dist/licences')).map((name) =>
    readFileSync(join(installed, 'dist/licences', name), 'utf8'),
  );
  for (const bundled of ['phaser', 'bitecs', 'preact', 'JetBrains Mono', 'Workbox'])
    expect(licences.join()).toContain(`## ${bundled}`);
  const code = run('npx --no freefall solve falling-money --seed 1');
  expect(JSON.parse(run(`npx --no freefall verify ${code}`)).outcome).toBe('won');

  const server = spawn(process.execPath, [join(installed, manifest.bin.freefall), '--port', '0']);
  try {
    const [address] = /http\S+/.exec(String(await once(server.stdout, 'data')));
    await page.goto(`${address}#replay=${code}`);
    await expect(page.getByRole('heading', { name: /^Falling Money: / })).toBeVisible();
  } finally {
    server.kill();
    rmSync(folder, { recursive: true });
  }
});
