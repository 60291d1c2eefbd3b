// Loading reads a plugin's files one after another, and on GitHub each read is a round trip.
import { fetchAhead } from '../../core/base/files/content.ts';
import { resolvePath } from '../../core/base/files/resolve.ts';
import type { Files, TreeNode } from '../../core/base/files/tree.ts';
import { isFinalRefusal, LIMITS } from '../../core/base/limits.ts';
import { manifestPlaces, marketplacesIn } from '../../core/formats/manifests.ts';
import { declarationsIn, holdersIn } from '../../core/layouts/declarations.ts';
import type { Holder } from '../../core/layouts/declarations.ts';
import { leavesAt } from '../../core/layouts/inventory.ts';

/** In two batches: what is in the usual places, and then what the manifests name. */
export async function fetchPluginAhead(files: Files): Promise<void> {
  const { root, marketplacesAbove = [] } = files;
  const nodesAt = (paths: readonly string[]): TreeNode[] =>
    paths.map((path) => resolvePath(root, path)).flatMap((found) => (found.kind === 'file' ? found.node : []));
  const declared = (holders: readonly Holder[]): string[] =>
    declarationsIn(root, holders).flatMap((one) => {
      if (!('path' in one)) return [];
      if (one.holds === 'servers' || one.holds === 'hooks') return one.path;
      const isPrompts = one.holds === 'commands' || one.holds === 'agents';
      return isPrompts ? leavesAt(root, one.path).filter((path) => path.endsWith('.md')) : [];
    });

  try {
    const skills = leavesAt(root, 'skills').filter((path) => /^skills\/[^/]+\/SKILL\.md$/.test(path));
    const usual = ['plugin.json', ...manifestPlaces(root), ...marketplacesIn(root), ...skills, ...declared([])];
    await fetchAhead(files, [...nodesAt(usual), ...marketplacesAbove.map(({ file }) => file)], LIMITS.fileBytes);
    await fetchAhead(files, nodesAt(declared((await holdersIn(files)).holders)), LIMITS.fileBytes);
  } catch (error) {
    // Loading meets the same limit, and says what it means for the result.
    if (!isFinalRefusal(error)) throw error;
  }
}
