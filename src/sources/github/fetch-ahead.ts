// Loading reads a plugin's files one after another, and on GitHub each read is a round trip.
import { fetchAhead } from '../../core/base/files/content.ts';
import { leavesAt } from '../../core/base/files/leaves.ts';
import { resolvePath } from '../../core/base/files/resolve.ts';
import type { Files, TreeNode } from '../../core/base/files/tree.ts';
import { isFinalRefusal, LIMITS } from '../../core/base/limits.ts';
import { manifestPlaces, marketplacesIn } from '../../core/formats/manifests.ts';
import { declarationsIn, holdersAround } from '../../core/layouts/declarations.ts';
import type { Holder } from '../../core/layouts/declarations.ts';
import { withSymlinkTargets } from '../../core/layouts/source.ts';

/** In two batches: what is in the usual places, and then what the manifests and entries name. */
export async function fetchPluginAhead(plugin: Files): Promise<void> {
  // Only a marketplace installs what symlinks lead to.
  const files = plugin.marketplacesAbove?.[0] ? withSymlinkTargets(plugin) : plugin;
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
    await fetchAhead(files, nodesAt(declared((await holdersAround(files)).holders)), LIMITS.fileBytes);
  } catch (error) {
    // Loading meets the same limit, and says what it means for the result.
    if (!isFinalRefusal(error)) throw error;
  }
}
