import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import database from '../fixtures/database.json';

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

export const RELEASED_ROWS = { runs: database.stores.runs.rows, courses: database.stores.courses.rows };
export const RELEASED_SETTINGS = Object.entries(database.localStorage);

/** Writes the first release's database, and leaves a connection to it open, as a tab of that release would. */
export function openReleasedDatabase(rows = RELEASED_ROWS) {
  return openDB(database.name, database.version, {
    upgrade(fresh) {
      for (const [name, { indexes }] of Object.entries(database.stores)) {
        const store = fresh.createObjectStore(name, { autoIncrement: true });
        for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
        for (const row of rows[name]) store.add(row);
      }
    },
  });
}
