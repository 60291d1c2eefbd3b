import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { Refusal } from '../core/base/limits.ts';
import { hasCode } from '../sources/node/system-errors.ts';
import { DEFAULT_PORT } from './port.ts';

const HOST = '127.0.0.1';

export async function serve({ port = DEFAULT_PORT }: { port?: number }): Promise<void> {
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
  if (!existsSync(site)) throw new Refusal('The page has not been built. Run `npm run build` first.');
  // It answers only from a list of the page's files, made now, so no request can name another path.
  const server = createServer(
    sirv(site, { etag: true, setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache') }),
  );
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const isTaken = hasCode(error, 'EADDRINUSE');
    throw new Refusal(`Port ${port} ${isTaken ? 'is in use' : 'cannot be opened'}. Choose another with --port.`);
  }
  const address = server.address();
  console.log(`Agent Plugins Playground: http://${HOST}:${typeof address === 'object' ? address?.port : port}/`);
}
