// The worker's entry. Only checking is loaded at once, since the first verdict waits for it.
import { expose, proxy } from 'comlink';
import { setSupplier } from '../sources/supplier.ts';
import type { Supplier } from '../sources/supplier.ts';
import { withItsClass } from './errors.ts';
import { LivePlugin } from './live.ts';

const live = new LivePlugin();

const api = {
  start: (page: Supplier): void =>
    setSupplier((content) => page(content).catch((error: unknown) => Promise.reject(withItsClass(error)))),
  ping: (): true => true,
  check: live.check.bind(live),
  fixEdits: live.fixEdits.bind(live),
  tools: async () => proxy((await import('./tools.ts')).toolsFor(live)),
  /** Loads at once what opening a source would load in turn. */
  async prepareToOpen(): Promise<void> {
    await Promise.all([
      import('./jobs.ts'),
      import('../sources/zip/entry.ts'),
      import('../core/layouts/checks/checks.ts'),
    ]);
  },
  jobs: async () => proxy({ ...(await import('./jobs.ts')) }),
};

export type WorkerApi = typeof api;

expose(api);
