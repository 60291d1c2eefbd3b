import type { Files } from '../base/files/tree.ts';
import { SHARED_SERVER_FILE } from '../formats/common.ts';
import { clientManifestsIn, marketplacesIn } from '../formats/manifests.ts';
import type { SkillCache } from '../load/context/skill-cache.ts';
import { inspectPlugin } from '../load/load.ts';
import type { PluginFacts } from '../load/load.ts';

/** All that holds for every client: the specification's facts, and where other layouts are out of step with them. */
export async function inspectEveryLayout(
  files: Files,
  options: { draft?: boolean },
  skillCache?: SkillCache,
): Promise<PluginFacts> {
  const plugin = await inspectPlugin(files, options, skillCache);
  const { root, marketplacesAbove = [] } = files;
  const hasOthers =
    root.children.has(SHARED_SERVER_FILE) ||
    [clientManifestsIn(root), marketplacesIn(root), marketplacesAbove].some(({ length }) => length > 0);
  if (plugin.subject.format !== 'portable' || !hasOthers) return plugin;
  const { findDrift } = await import('./drift/drift.ts');
  return { ...plugin, found: [...plugin.found, ...(await findDrift(plugin))] };
}
