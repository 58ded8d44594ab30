import { readFileSync } from 'node:fs';
import type { Player } from '../../../harness/browser/player';

/** Gives a browser the first release's database, from an empty page of the site. `runs` stand in for the fixture's. */
export async function writeReleasedDatabase({ page, url }: Player, runs?: readonly object[]) {
  const database = JSON.parse(readFileSync('tests/fixtures/database.json', 'utf8'));
  database.stores.runs.rows = runs ?? database.stores.runs.rows;
  await page.route(`${url}empty`, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=data:,>' }),
  );
  await page.goto(`${url}empty`);
  await page.evaluate(
    (json) =>
      new Promise((resolve) => {
        const { name, version, stores } = JSON.parse(json);
        const request = indexedDB.open(name, version);
        request.onupgradeneeded = () => {
          for (const [storeName, { indexes, rows }] of Object.entries(stores)) {
            const store = request.result.createObjectStore(storeName, { autoIncrement: true });
            for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
            for (const row of rows) store.add(row);
          }
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    JSON.stringify(database),
  );
}
