import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { Refusal } from '../core/refusal';

const LOOPBACK = '127.0.0.1';

/** Serves the `dist` folder that stands beside the command's own, and returns its address. */
export async function serve(port: number): Promise<string> {
  const folder = join(fileURLToPath(import.meta.url), '..', '..', 'dist');
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Refusal(`The arcade isn't built: ${folder} has no index.html. Run "npm run build" first.`);
  }
  // With `dev` and `etag`, sirv looks at the disk each time and tells the browser to ask before it uses a copy.
  // So a new build is seen at once, even by a server that was already running.
  const sendFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // Nothing here is large enough to fetch in parts, and sirv throws on a range that runs backwards.
    request.headers.range = undefined;
    sendFile(request, response);
  });

  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    const problem = code === 'EADDRINUSE' ? 'is already in use' : 'needs more rights than you have';
    throw new Refusal(`Port ${port} ${problem}. Choose another with --port N, or any free one with --port 0.`);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
