// The page's side of the worker.
import { proxy, releaseProxy } from 'comlink';
import type { Remote } from 'comlink';
import type { OnStage } from '../core/base/lanes.ts';
import { Unavailable } from '../core/base/limits.ts';
import { counted } from '../core/base/text/wording.ts';
import type { LoadOptions } from '../core/clients/options.ts';
import type { PluginReport } from '../core/report/types.ts';
import type { Snapshot } from '../sources/snapshot.ts';
import { Connection, WorkerLost } from './connection.ts';
import { changeOf, reportFrom } from './delta.ts';
import type * as jobs from './jobs.ts';
import type { PreparedFix } from './live.ts';
import type { Tools } from './tools.ts';

// Each new try waits longer, in case the last worker was only slow.
const PATIENCE_MS = [3000, 10_000, 40_000];
const JOB_PATIENCE_MS = 60_000;
const SPARE_MS = 30_000;

interface Live {
  connection: Connection;
  /** What this worker was last sent, and what it answered. */
  known?: { snapshot: Snapshot; report: PluginReport };
  tools?: Remote<Tools>;
}

let live: Live | undefined;
let revision = 0;
let queue: Promise<unknown> = Promise.resolve();

/** Runs calls one at a time, and replaces a worker that is lost. */
function withLive<Result>(work: (live: Live) => Promise<Result>): Promise<Result> {
  const result = queue.then(async () => {
    for (const [attempt, patienceMs] of PATIENCE_MS.entries()) {
      if (!live?.connection.isOpen) live = { connection: new Connection(patienceMs) };
      try {
        return await work(live);
      } catch (error) {
        // This also ends its other requests, and whatever it has cached of the failure.
        if (error instanceof Unavailable) live.connection.close();
        if (!(error instanceof WorkerLost) || attempt === PATIENCE_MS.length - 1) throw error;
      }
    }
    throw new WorkerLost('No worker could be started');
  });
  queue = result.catch(() => undefined);
  return result;
}

async function sync(worker: Live, snapshot: Snapshot, options: LoadOptions): Promise<PluginReport> {
  const { known } = worker;
  worker.known = undefined;
  const request = { ...changeOf(snapshot, known?.snapshot), revision: ++revision, isFresh: !known, options };
  const report = reportFrom(await worker.connection.call((api) => api.check(request)), known?.report);
  worker.known = { snapshot, report };
  return report;
}

/** Sends only the files that differ from the last call's. */
export function check(snapshot: Snapshot, options: LoadOptions): Promise<PluginReport> {
  return withLive((worker) => sync(worker, snapshot, options));
}

/** The edits of a fix that was offered for exactly these files. */
export function fixEdits(snapshot: Snapshot, options: LoadOptions, id: string): Promise<PreparedFix | undefined> {
  return withLive(async (worker) => {
    await sync(worker, snapshot, options);
    return worker.connection.call((api) => api.fixEdits(revision, id));
  });
}

/** Give the snapshot for a tool that looks at the open plugin. */
export function withTools<Result>(
  work: (tools: Remote<Tools>) => Promise<Result>,
  about?: [Snapshot, LoadOptions],
): Promise<Result> {
  return withLive(async (worker) => {
    if (about && worker.known?.snapshot !== about[0]) await sync(worker, ...about);
    return worker.connection.call(async (api) => work((worker.tools ??= await api.tools())));
  });
}

export type Jobs = Remote<typeof jobs>;

/** A worker that waits for a job. Starting one takes longer than most jobs do, and its code runs slowly at first. */
let spare: { connection: Connection; timer: ReturnType<typeof setTimeout> } | undefined;

function takeSpare(): Connection {
  const { connection, timer } = spare ?? {};
  clearTimeout(timer);
  spare = undefined;
  return connection?.isOpen ? connection : new Connection(JOB_PATIENCE_MS);
}

function keepSpare(connection: Connection): void {
  if (spare?.connection.isOpen) return connection.close();
  spare = { connection, timer: setTimeout(() => connection.close(), SPARE_MS) };
}

/** Starts the worker that will open a source, while the user is still choosing one. */
export function prepareToOpen(): void {
  if (spare?.connection.isOpen) return;
  const connection = takeSpare();
  keepSpare(connection);
  // The job will meet the same failure, and report it.
  connection.call((api) => api.prepareToOpen()).catch(() => spare?.connection === connection && connection.close());
}

/** A worker is used again only after a job that succeeded. */
export async function runJob<Result>(
  work: (jobs: Jobs, onStage: OnStage) => Promise<Result>,
  signal: AbortSignal,
  onStage: OnStage = () => undefined,
): Promise<Result> {
  signal.throwIfAborted();
  // While files are on their way, they are what the job waits for.
  let isFetching = false;
  const [connection, ended] = [takeSpare(), new AbortController()];
  connection.fetchFor(ended.signal, (done, total, isRefused) => {
    isFetching = done < total;
    const stage = isRefused
      ? 'GitHub is not sending files right now. Waiting to try again for'
      : `Fetching ${counted(total, 'file')} for`;
    onStage(stage, done, total);
  });
  const onOwnStage: OnStage = (...stage) => (isFetching ? undefined : onStage(...stage));
  signal.addEventListener('abort', () => connection.close(signal.reason), { signal: ended.signal });
  try {
    const answer = await connection.call(async (api) => {
      const remote = await api.jobs();
      const result = await work(remote, proxy(onOwnStage));
      // This also keeps the proxy alive until now. Once it is collected, Comlink closes its port, and no reply comes.
      remote[releaseProxy]();
      return result;
    });
    keepSpare(connection);
    return answer;
  } catch (error) {
    connection.close();
    throw error;
  } finally {
    ended.abort();
  }
}
