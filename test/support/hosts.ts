import { once } from 'node:events';
import { createServer } from 'node:http';
import type { RequestListener } from 'node:http';

/** A server of the test's own on loopback. */
export async function host(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  return {
    server,
    port: typeof address === 'object' ? address?.port : 0,
    [Symbol.dispose]() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** `localhost` is another site than the playground's `127.0.0.1`. */
export async function hostPage(body: string) {
  const server = await host((_request, response) =>
    response.setHeader('Content-Type', 'text/html').end(`<!doctype html><html lang="en"><title>Docs</title>${body}`),
  );
  return { ...server, url: `http://localhost:${server.port}/` };
}
