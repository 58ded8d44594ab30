import { existsSync, statSync } from 'node:fs';
import { posix } from 'node:path';

export interface Import {
  /** A path from the project's root, or a package's name. */
  readonly target: string;
  readonly isTypeOnly: boolean;
}

export interface Source {
  readonly path: string;
  readonly text: string;
  readonly imports: readonly Import[];
}

const IMPORT = /^(?:import|export)( type)?\s(?:[^;'=]*?\sfrom )?'([^']+)';|(typeof )?\bimport\(\s*'([^']+)'\s*\)/gm;

export function sourceOf(path: string, text: string): Source {
  const imports = [...text.matchAll(IMPORT)].map(([, type, eager, typeOf, late]) => ({
    target: resolve(path, eager ?? late),
    isTypeOnly: Boolean(type ?? typeOf),
  }));
  return { path, text, imports };
}

function resolve(from: string, specifier: string): string {
  if (!specifier.startsWith('.')) return specifier;
  const base = posix.join(posix.dirname(from), specifier.split('?')[0]);
  const paths = ['', '.ts', '.tsx', '/index.ts'].map((ending) => base + ending);
  return paths.find((path) => existsSync(path) && statSync(path).isFile()) ?? base;
}

/** Every file of code in src/. */
export const SOURCES: readonly Source[] = Object.entries(
  import.meta.glob<string>('../../src/**/*.{ts,tsx,js}', { query: '?raw', import: 'default', eager: true }),
).map(([path, text]) => sourceOf(path.replace('../../', ''), text));
