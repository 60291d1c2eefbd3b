// Puts the stand-in where a browser looks for GitHub. The proxy passes nothing on, so no request leaves the machine.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createSecureServer } from 'node:http2';
import { join } from 'node:path';
import { scratchFolder } from './disk.ts';
import { API, RAW } from './github.ts';
import type { GitHub } from './github.ts';
import { host } from './hosts.ts';

function certificate() {
  const [key, cert] = ['key', 'cert'].map((name) => join(scratchFolder(), name));
  const newKey = ['-newkey', 'rsa:2048', '-nodes', '-keyout', key];
  execFileSync('openssl', ['req', '-x509', ...newKey, '-out', cert, '-subj', '/CN=stand-in'], { stdio: 'pipe' });
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

let made: ReturnType<typeof certificate> | undefined;

export async function proxyFor(github: GitHub) {
  // Over HTTP/1.1, a browser would hold back all but six requests.
  const secure = createSecureServer({ ...(made ??= certificate()), allowHTTP1: true }, (request, response) =>
    github.listener(request.headers[':authority'] ?? request.headers.host ?? '', request.url ?? '', request, response),
  );
  const proxy = await host((_request, response) => response.writeHead(403).end());
  proxy.server.on('connect', ({ url }, socket) => {
    socket.on('error', () => {});
    if (![`${API}:443`, `${RAW}:443`].includes(url ?? '')) return void socket.destroy();
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    secure.emit('connection', socket);
  });
  return proxy;
}
