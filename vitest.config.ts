import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seeded-properties.ts'],
    // A guard against a hang, not a measure of speed.
    testTimeout: 120_000,
    // The source keeps no state at module level, so test files can share a worker.
    isolate: false,
  },
});
