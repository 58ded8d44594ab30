import { defineConfig } from '@playwright/test';
import { ensureChromium, QUIET_FLAGS } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  // Installing the package mostly waits on the network, so it goes first and runs beside the rest.
  projects: [
    { name: 'package', testMatch: 'package.spec.ts' },
    { name: 'page', testIgnore: 'package.spec.ts' },
  ],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  // Guards against a hang, not measures of speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1366, height: 650 },
    // Only the offline tests want one.
    serviceWorkers: 'block',
    launchOptions: { executablePath: await ensureChromium(), args: [...QUIET_FLAGS, '--enable-unsafe-swiftshader'] },
  },
});
