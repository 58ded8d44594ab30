import { gzipSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { smallPhaser } from '../../build/small-phaser';
import { STAND_INS } from '../../src/scenes/phaser/stand-ins';
import { kilobytes, type Row } from './row';

/** Phaser by itself, minified and compressed. */
async function bytesOf(input: string, plugins: Plugin[]): Promise<number> {
  const rolldownOptions = { input, preserveEntrySignatures: 'strict' } as const;
  const built = await build({
    configFile: false,
    logLevel: 'error',
    plugins,
    build: { write: false, rolldownOptions },
  });
  return gzipSync((built as Rolldown.RolldownOutput).output[0].code).length;
}

/** What each group of stand-ins saves: the growth of the small Phaser when only that group is left out. */
export async function phaser(): Promise<Row[]> {
  const bytesWith = (groups: string[]): Promise<number> =>
    bytesOf('src/scenes/phaser/entry.js', [smallPhaser(groups.flatMap((name) => STAND_INS[name]))]);
  const groups = Object.keys(STAND_INS);
  const small = await bytesWith(groups);
  const sizes = {
    'Phaser as published': await bytesOf('node_modules/phaser/dist/phaser.esm.js', []),
    'Only what entry.js imports': await bytesWith([]),
    'The same with every stand-in': small,
  };
  for (const group of groups) {
    sizes[`Saved: ${group}`] = (await bytesWith(groups.filter((name) => name !== group))) - small;
  }
  return Object.entries(sizes).map(([what, bytes]) => ({ what, measured: kilobytes(bytes) }));
}
