import { defineConfig } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from './scripts/chromium.js';

/** A test's page is gone before V8's middle tier has paid for its compiling. */
const SHORT_LIVED = '--js-flags=--no-maglev';

export default defineConfig({
  testDir: 'tests/browser',
  // Installing the package mostly waits on the network, so it goes first and runs beside the rest.
  projects: [
    { name: 'package', testMatch: 'package.spec.ts' },
    { name: 'page', testIgnore: 'package.spec.ts' },
  ],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than two cores can run, so that neither idles while a test waits.
  workers: 3,
  reporter: 'list',
  // Guards against a hang, not measures of speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1366, height: 650 },
    // Only the offline tests want one.
    serviceWorkers: 'block',
    // `npm test` installs a browser. This file mustn't, since the linter loads it too.
    launchOptions: {
      executablePath: await findChromium(),
      args: [...QUIET_FLAGS, '--enable-unsafe-swiftshader', SHORT_LIVED],
    },
  },
});
