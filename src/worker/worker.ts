// The worker's entry. Only checking is loaded at once, since the first verdict waits for it.
import { expose, proxy } from 'comlink';
import { LivePlugin } from './live.ts';

const live = new LivePlugin();

const api = {
  ping: (): true => true,
  check: live.check.bind(live),
  fixEdits: live.fixEdits.bind(live),
  tools: async () => proxy((await import('./tools.ts')).toolsFor(live)),
  jobs: async () => proxy({ ...(await import('./jobs.ts')) }),
};

export type WorkerApi = typeof api;

expose(api);
