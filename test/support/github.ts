// A stand-in for GitHub's two hosts. It serves real git repositories, and can refuse, stall and cut.
import { execFileSync } from 'node:child_process';
import type { IncomingMessage } from 'node:http';
import { devNull } from 'node:os';
import type { Writable } from 'node:stream';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';
import { writeFolder } from './disk.ts';

export const API = 'api.github.com';
export const RAW = 'raw.githubusercontent.com';

// A fixed author and date give the same commit ids in every run.
const ENVIRONMENT = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  ...Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((role) => [
      [`GIT_${role}_NAME`, 'test'],
      [`GIT_${role}_EMAIL`, 'test@example.com'],
      [`GIT_${role}_DATE`, '2026-01-01T00:00:00Z'],
    ]),
  ),
};

export class Checkout {
  readonly #blobs = new Map<string, Buffer>();
  readonly #listings = new Map<string, ReturnType<Checkout['list']>>();

  /** By the number of a pull request, the branch that it would be merged into. */
  readonly bases = new Map<string, string>();

  constructor(readonly folder: string) {
    this.git('init', '-q', '-b', 'main');
  }

  static of(files: FileLiterals) {
    const checkout = new Checkout(writeFolder(files));
    checkout.commit();
    return checkout;
  }

  git(...args: string[]) {
    return this.#run(args).toString().trim();
  }

  commit(files: FileLiterals = {}) {
    writeFolder(files, this.folder);
    this.git('add', '--all', '--force');
    this.git('commit', '-q', '--allow-empty', '-m', 'A change');
    return this.git('rev-parse', 'HEAD');
  }

  commitOf(ref: string) {
    try {
      return this.git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
    } catch {
      return undefined;
    }
  }

  list(commit: string) {
    return this.#run(['ls-tree', '-r', '-t', '-l', '-z', commit])
      .toString()
      .split('\0')
      .filter(Boolean)
      .map((line) => {
        const [mode = '', type = '', sha = '', size] = line.slice(0, line.indexOf('\t')).split(/ +/);
        return {
          path: line.slice(line.indexOf('\t') + 1),
          mode,
          type,
          sha,
          size: type === 'blob' ? Number(size) : undefined,
        };
      });
  }

  read(commit: string, path: string) {
    if (!this.#listings.has(commit) && this.commitOf(commit)) this.#listings.set(commit, this.list(commit));
    const sha = this.#listings.get(commit)?.find((item) => item.path === path && item.type === 'blob')?.sha;
    if (sha !== undefined && !this.#blobs.has(sha)) this.#blobs.set(sha, this.#run(['cat-file', 'blob', sha]));
    return this.#blobs.get(sha ?? '');
  }

  #run(args: string[]) {
    return execFileSync('git', args, { cwd: this.folder, env: ENVIRONMENT, maxBuffer: 2 ** 28, stdio: 'pipe' });
  }
}

/** What the responses of HTTP/1.1 and HTTP/2 have in common. */
interface Response extends Writable {
  setHeader: (name: string, value: string) => unknown;
  writeHead: (status: number, headers?: Record<string, number>) => Writable;
}

/**
 * `cut` drops the connection halfway through the body, and `short` ends it there as if it were whole. `secondary` is the API's limit
 * on bursts, with quota left. `hidden` is a 429 with no CORS header, which a page cannot read.
 */
type Trouble = 'quota' | 'secondary' | 'hidden' | 'stall' | 'cut' | 'short' | 'truncated' | 'drop' | number;

export class GitHub {
  readonly repositories = new Map<string, Checkout>();
  readonly requests: { host: string; url: string; method: string; headers: IncomingMessage['headers'] }[] = [];
  /** By a part of the address, with its host. */
  readonly troubles = new Map<string, Trouble>();
  delayMs = 0;
  open = 0;
  mostOpen = 0;
  /** Round trips so far. A request is one trip further than the furthest one that was answered before it came. */
  trips = 0;

  add(name: string, files: FileLiterals) {
    const checkout = Checkout.of(files);
    this.repositories.set(name, checkout);
    return checkout;
  }

  get apiCalls() {
    return this.requests.filter(({ host }) => host === API).length;
  }

  /** The paths of the files that were asked for, in order. */
  get fetched() {
    return this.requests
      .filter(({ host }) => host === RAW)
      .map(({ url }) => decodeURIComponent(url.split('/').slice(4).join('/')));
  }

  listener(
    host: string,
    url: string,
    { method = '', headers }: Pick<IncomingMessage, 'method' | 'headers'>,
    response: Response,
  ) {
    const trip = this.trips + 1;
    this.requests.push({ host, url, method, headers });
    this.mostOpen = Math.max(this.mostOpen, ++this.open);
    response.on('close', () => this.open--);
    const trouble = [...this.troubles].find(([part]) => (host + url).includes(part))?.[1];
    if (trouble === 'stall') return;
    if (trouble === 'drop') return void response.destroy();
    if (trouble === 'hidden') return void response.writeHead(429).end();
    // As on GitHub, a preflight for a file gets no answer that a browser accepts.
    if (method !== 'GET') return void response.writeHead(403).end();
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (host === API)
      response.setHeader('Access-Control-Expose-Headers', 'Retry-After, X-RateLimit-Remaining, X-RateLimit-Reset');
    if (trouble === 'quota' || trouble === 'secondary') {
      const reset = Math.floor(Date.now() / 1000) + 25 * 60;
      const left = trouble === 'quota' ? 0 : 50;
      return void response.writeHead(403, { 'X-RateLimit-Remaining': left, 'X-RateLimit-Reset': reset }).end('{}');
    }
    const answer =
      typeof trouble === 'number' ? trouble : host === API ? this.#api(url, headers.accept, trouble) : this.#raw(url);
    if (typeof answer === 'number') return void response.writeHead(answer).end('{}');
    const half = answer.subarray(0, answer.length >> 1);
    if (trouble === 'cut')
      response
        .writeHead(200, { 'Content-Length': answer.length })
        .write(half, () => response.destroy(new Error('Cut')));
    else
      setTimeout(() => {
        this.trips = Math.max(this.trips, trip);
        response.end(trouble === 'short' ? half : answer);
      }, this.delayMs);
  }

  #api(url: string, accept: string | undefined, trouble: Trouble | undefined) {
    const [, name = '', ref, tree, pull, range] =
      /^\/repos\/([^/]+\/[^/]+)\/(?:commits\/(.+)|git\/trees\/(\w+)\?recursive=1|pulls\/(\d+)|compare\/([\w.]+)\?.*)$/.exec(
        url,
      ) ?? [];
    const checkout = this.repositories.get(name.toLowerCase());
    if (!checkout) return 404;
    if (!checkout.commitOf('HEAD')) return 409;
    if (pull !== undefined) {
      const base = checkout.bases.get(pull);
      return base ? Buffer.from(JSON.stringify({ base: { ref: base, sha: checkout.commitOf(base) } })) : 404;
    }
    if (range !== undefined)
      return Buffer.from(
        JSON.stringify({ merge_base_commit: { sha: checkout.git('merge-base', ...range.split('...')) } }),
      );
    const commit = checkout.commitOf(decodeURIComponent(ref ?? tree ?? ''));
    if (commit === undefined) return ref === undefined ? 404 : 422;
    if (ref !== undefined)
      return Buffer.from(accept === 'application/vnd.github.sha' ? commit : JSON.stringify({ sha: commit }));
    const items = checkout.list(commit);
    const truncated = trouble === 'truncated';
    return Buffer.from(JSON.stringify({ sha: commit, tree: truncated ? items.slice(0, 1) : items, truncated }));
  }

  #raw(url: string) {
    const [, owner, name, commit = '', ...path] = url.split('/').map(decodeURIComponent);
    return this.repositories.get(`${owner}/${name}`.toLowerCase())?.read(commit, path.join('/')) ?? 404;
  }
}
