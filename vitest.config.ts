import { defineConfig, type Plugin } from 'vitest/config';

/**
 * Vitest turns each use of an imported name into a call of a getter, which is about a third of what a tick then costs.
 * This reads each name once. It changes no behaviour, as no imports form a cycle and no export is a variable.
 */
function importsAsConstants(): Plugin {
  return {
    name: 'imports-as-constants',
    enforce: 'post',
    transform: {
      filter: { id: { include: /\/(src|harness|examples)\/.*\.tsx?$/, exclude: /node_modules/ } },
      handler: (code) => ({
        code: code.replace(
          /^import (\{[^}]*\}) from ("[^"]*");$/gm,
          (_, names, path, at) => `import * as $${at} from ${path}; const ${names.replaceAll(' as ', ': ')} = $${at};`,
        ),
        // Every line stays where it was.
        map: null,
      }),
    },
  };
}

export default defineConfig({
  plugins: [importsAsConstants()],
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
