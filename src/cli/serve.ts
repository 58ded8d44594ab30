import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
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
  const server = fileServer(folder);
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

export function fileServer(folder: string): Server {
  // With `dev` and `etag`, sirv looks at the disk each time and tells the browser to ask before it uses a copy.
  // So a new build is seen at once, even by a server that was already running.
  const sendFile = sirv(folder, { dev: true, etag: true });
  return createServer((request, response) => {
    // Nothing here is large enough to fetch in parts, and sirv throws on a range that runs backwards.
    request.headers.range = undefined;
    response.once('pipe', (file) => closeTogether(file, request.socket));
    sendFile(request, response);
  });
}

/** sirv leaves a file open if its download is cancelled, and lets one that can't be read end the process. */
function closeTogether(file: Readable, socket: Socket): void {
  const closeFile = (): void => void file.destroy();
  // One connection can ask for any number of files at once.
  socket.setMaxListeners(0).once('close', closeFile);
  file.once('close', () => socket.off('close', closeFile));
  file.once('error', () => socket.destroy());
}
