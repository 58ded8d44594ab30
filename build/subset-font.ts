import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import subset from 'subset-font';
import type { Plugin } from 'vite';

const WHOLE_FONT = '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-700-normal.woff2';
/** The name by which a style sheet asks for the subset. */
export const SUBSET_FONT = 'arcade-font';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const CHARACTERS = `${ASCII}\u00a0·×↑↓–…‘’“”`;

/** Cuts the font down to the characters that the arcade writes, without the ligatures that it never uses. */
export function subsetFont(): Plugin {
  const file = fileURLToPath(new URL(`../node_modules/.cache/${SUBSET_FONT}.woff2`, import.meta.url));
  return {
    name: 'subset-font',
    async config() {
      const whole = readFileSync(createRequire(import.meta.url).resolve(WHOLE_FONT));
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, await subset(whole, CHARACTERS, { targetFormat: 'woff2', keepFeatures: [] }));
      return { resolve: { alias: [{ find: `${SUBSET_FONT}.woff2`, replacement: file }] } };
    },
  };
}
