// Has the worker check the plugins and stray skills of a workspace, each only once for as long as it stays the same.
import { proxy } from 'comlink';
import { resolvePath } from '../../../core/base/files/resolve.ts';
import { symlinksIn } from '../../../core/base/files/search.ts';
import { joinPath } from '../../../core/base/files/tree.ts';
import type { FolderNode } from '../../../core/base/files/tree.ts';
import { Refusal } from '../../../core/base/limits.ts';
import { folderAt, marketplacesAbove } from '../../../core/layouts/source.ts';
import { isOtherFormat } from '../../../core/report/other-format.ts';
import type { PluginSummary, SkillSummary, Unread } from '../../../core/report/overview/summary.ts';
import type { Location } from '../../../core/report/types.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { runJob } from '../../../worker/client.ts';
import type { OpenedSource } from '../../../worker/jobs.ts';
import { filesOnly } from '../../session/revision.ts';
import type { Revision } from '../../session/revision.ts';
import { messageOf } from '../../shell/feedback.ts';
import type { Work } from '../../shell/feedback.ts';

/** Everything that a folder's result depends on, besides the folder itself. Nodes never change, so identity compares them. */
function cacheKeyOf({ root, linksUnseen, isArchive, origin }: Snapshot, path: string, draft: boolean): unknown[] {
  const targets = symlinksIn(folderAt(root, path)).map((symlink) => {
    const target = resolvePath(root, joinPath(path, symlink));
    return 'node' in target ? target.node : target.kind;
  });
  return [
    path,
    draft,
    linksUnseen,
    isArchive,
    origin,
    ...marketplacesAbove(root, path).map(({ file }) => file),
    ...targets,
  ];
}

/** A result lives as long as its folder does, in the files or in their history. So Undo checks nothing. */
export class ResultCache<Result extends object> {
  readonly #known = new WeakMap<FolderNode, { cacheKey: unknown[]; result: Result }[]>();

  keep(files: Snapshot, path: string, draft: boolean, result: Result): void {
    if (this.#find(files, path, draft)) return;
    const folder = folderAt(files.root, path);
    this.#known.set(folder, [...(this.#known.get(folder) ?? []), { cacheKey: cacheKeyOf(files, path, draft), result }]);
  }

  /** `check` is given the folders that have no result yet. What could not be read is tried again the next time. */
  async of(
    files: Snapshot,
    paths: readonly string[],
    draft: boolean,
    check: (paths: string[]) => Promise<(Result | Unread)[]>,
    onKnown?: (path: string, result: Result) => void,
  ): Promise<(Result | Unread)[]> {
    const known = paths.map((path) => this.#find(files, path, draft));
    for (const [index, result] of known.entries()) if (result) onKnown?.(paths[index] ?? '', result);
    const missing = paths.filter((_path, index) => !known[index]);
    const fresh = new Map<string, Result | Unread>();
    let failure = '';
    try {
      const results = missing.length > 0 ? await check(missing) : [];
      for (const [index, result] of results.entries()) fresh.set(missing[index] ?? '', result);
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') throw error;
      if (!(error instanceof Refusal)) console.error(error);
      failure = messageOf(error);
    }
    for (const [path, result] of fresh) if (!('unread' in result)) this.keep(files, path, draft, result);
    return paths.map((path, index) => known[index] ?? fresh.get(path) ?? { unread: failure });
  }

  #find(files: Snapshot, path: string, draft: boolean): Result | undefined {
    const now = cacheKeyOf(files, path, draft);
    return this.#known
      .get(folderAt(files.root, path))
      ?.find(({ cacheKey }) => cacheKey.length === now.length && cacheKey.every((one, index) => one === now[index]))
      ?.result;
  }
}

export type OnChecked = (root: string, summary: PluginSummary) => void;

const plugins = new ResultCache<PluginSummary>();
const skills = new ResultCache<SkillSummary>();

/** Opening a source has checked its plugins already. */
export function keepSummaries({ snapshot, plugins: found }: OpenedSource): void {
  for (const { root, summary } of found) plugins.keep(snapshot, root, false, summary);
}

export function firstErrorIn(summary: PluginSummary | Unread | undefined): Location | undefined {
  // A plugin in another format opens on the clients' answer, and not at a file.
  if (!summary || !('problems' in summary) || isOtherFormat(summary, summary.counts)) return undefined;
  return summary.problems.find(({ severity }) => severity === 'error')?.location;
}

/** `onChecked` gets the summaries that are known at once, and the others as they arrive. */
export function pluginSummaries(
  files: Revision,
  roots: readonly string[],
  draft: boolean,
  { signal, onStage }: Work,
  onChecked?: OnChecked,
): Promise<(PluginSummary | Unread)[]> {
  // Each is kept as it arrives, since the user may open its row before the job ends.
  const onEach: OnChecked = (root, summary) => {
    plugins.keep(files, root, draft, summary);
    onChecked?.(root, summary);
  };
  return plugins.of(
    files,
    roots,
    draft,
    (missing) =>
      runJob(
        (jobs, report) =>
          jobs.summarisePlugins(filesOnly(files), missing, { draft }, report, onChecked && proxy(onEach)),
        signal,
        onStage,
      ),
    onChecked,
  );
}

export function skillSummaries(
  files: Revision,
  folders: readonly string[],
  top: string,
  { signal, onStage }: Work,
): Promise<(SkillSummary | Unread)[]> {
  return skills.of(files, folders, false, (missing) =>
    runJob((jobs, report) => jobs.checkSkills(filesOnly(files), missing, top, report), signal, onStage),
  );
}
