import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import database from '../fixtures/database.json';

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

export const RELEASED_ROWS = { runs: database.stores.runs.rows, courses: database.stores.courses.rows };
export const RELEASED_SETTINGS = Object.entries(database.localStorage);

/** Writes a release's database, by default the first's, and leaves a connection open as a tab of it would. */
export function openReleasedDatabase(rows = RELEASED_ROWS, saved = database) {
  return openDB(saved.name, saved.version, {
    upgrade(fresh) {
      for (const [name, { indexes }] of Object.entries(saved.stores)) {
        const store = fresh.createObjectStore(name, { autoIncrement: true });
        for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
        for (const row of rows[name]) store.add(row);
      }
    },
  });
}
