import { once } from 'node:events';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { fileServer } from '../../src/cli/serve';

let folder: string;
let server: ReturnType<typeof fileServer>;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'freefall-'));
  writeFileSync(join(folder, 'index.html'), 'Arcade');
  // Too large to fit in the socket's buffers, so a download of it is still under way when it is cancelled.
  writeFileSync(join(folder, 'large.js'), '');
  truncateSync(join(folder, 'large.js'), 64 * 2 ** 20);
  server = fileServer(folder);
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterEach(() => {
  server.closeAllConnections();
  server.close();
  rmSync(folder, { recursive: true });
});

const onEachFile = (listener) => server.prependListener('request', (_, response) => response.on('pipe', listener));

test.each([1, 12])('cancelled downloads close their files, with %i asked for on one connection', async (count) => {
  const closings = [];
  onEachFile((file) => closings.push(once(file, 'close')));
  const socket = connect(server.address().port, '127.0.0.1');
  socket.write('GET /large.js HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(count));
  await once(socket, 'data');
  socket.destroy();
  expect(await Promise.all(closings)).toHaveLength(count);
});

test('a file that a new build removes as it is asked for fails that request alone', async () => {
  const address = `http://127.0.0.1:${server.address().port}/`;
  onEachFile((file) => file.path.endsWith('large.js') && rmSync(file.path));
  await expect(fetch(`${address}large.js`)).rejects.toThrow();
  expect(await (await fetch(address)).text()).toBe('Arcade');
});
