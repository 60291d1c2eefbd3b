import type { Files } from '../base/files/tree.ts';
import { isFinalRefusal } from '../base/limits.ts';
import { SHARED_SERVER_FILE } from '../formats/common.ts';
import { FORMATS, placesThatHold } from '../formats/index.ts';
import { clientManifestsIn, marketplacesIn } from '../formats/manifests.ts';
import { inspectPlugin } from '../load/load.ts';
import type { PluginFacts } from '../load/load.ts';
import { factOf } from '../load/rules/inspection.ts';
import type { Fact } from '../load/rules/inspection.ts';
import { unreadable } from './drift/rules.ts';

const HOOK_PLACES = placesThatHold('hooks').map(({ path }) => path.replace(/\/.*/, ''));
const NAMESPACES = FORMATS.map(({ extension }) => extension?.namespace);

/** All that holds for every client: the specification's facts, and the faults in clients' own files. */
export async function inspectEveryLayout(files: Files, options: { draft?: boolean }): Promise<PluginFacts> {
  const plugin = await inspectPlugin(files, options);
  const { root, marketplacesAbove = [] } = files;
  const { format } = plugin.subject;
  const hasManifests = clientManifestsIn(root).length > 0 || marketplacesIn(root).length > 0;
  const mayDrift =
    format === 'portable' && (hasManifests || root.children.has(SHARED_SERVER_FILE) || marketplacesAbove.length > 0);
  const mayDeclare =
    hasManifests ||
    format === 'unversioned' ||
    [SHARED_SERVER_FILE, ...HOOK_PLACES].some((name) => root.children.has(name)) ||
    plugin.children.some(
      ({ subject }) => subject.kind === 'extension' && (subject.hasFolder || NAMESPACES.includes(subject.name)),
    );
  if (!mayDrift && !mayDeclare) return plugin;

  let found: Fact[] = [];
  try {
    if (mayDrift) found = await (await import('./drift/drift.ts')).findDrift(plugin);
    if (mayDeclare) found = [...found, ...(await (await import('./checks/checks.ts')).findFaults(plugin, found))];
  } catch (error) {
    // A file that the specification does not read must not cost its verdict.
    if (!isFinalRefusal(error)) throw error;
    found.push(factOf('package/rest', unreadable, plugin.location, { refusal: error.message }, { severity: 'note' }));
  }
  return { ...plugin, found: [...plugin.found, ...found] };
}
