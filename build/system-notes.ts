import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';

const MODULE = 'virtual:system-notes';
/** An exported function of a world alone, with the comment above it. */
const SYSTEM = /\/\*\*((?:(?!\*\/).)*)\*\/\nexport function (\w+)\(world: \w+\): void/gs;

/**
 * The inspector says what each system does, and in which file. Those come from the source: the sentence is the first
 * of the system's comment. They are listed by folder, so the shared systems are under `systems` and a game's under its id.
 */
export function systemNotes(otherGames: readonly string[] = []): Plugin {
  return {
    name: 'system-notes',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const notes = ['src/systems', ...foldersIn('src/games'), ...otherGames].map((folder) => [
        basename(folder),
        notesIn(folder),
      ]);
      return `export const SYSTEM_NOTES = ${JSON.stringify(Object.fromEntries(notes))};`;
    },
  };
}

function foldersIn(parent: string): string[] {
  const entries = readdirSync(parent, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => `${parent}/${name}`);
}

function notesIn(folder: string): object {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  const notes = names.flatMap((name) => {
    const file = `${folder}/${name.replaceAll('\\', '/')}`;
    const source = readFileSync(file, 'utf8').replaceAll('\r', '');
    return [...source.matchAll(SYSTEM)].map(([, comment, system]) => {
      const [does] = comment
        .replace(/\n \*/g, '')
        .replaceAll('`', '')
        .trim()
        .split(/(?<=\.) /);
      return [system, { does, file }];
    });
  });
  return Object.fromEntries(notes);
}
