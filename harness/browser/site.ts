import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const SUBFOLDER = '/games/arcade';

/** Serves a build on loopback. It is always in a subfolder, so that every test shows that one works. */
export async function serveSite(folder = 'dist', wrap = (serve: RequestListener): RequestListener => serve) {
  const serve = wrap(sirv(folder, { dev: true, gzip: true }));
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUBFOLDER}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUBFOLDER.length);
    serve(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUBFOLDER}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
