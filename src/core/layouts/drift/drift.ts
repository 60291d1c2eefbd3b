// Where a portable plugin's other layouts are broken, or have drifted from its portable files.
import { withoutPaths } from '../../base/files/edits.ts';
import { ignoredIn } from '../../base/files/git-ignore.ts';
import type { Files } from '../../base/files/tree.ts';
import { skipRefusal } from '../../base/limits.ts';
import { BUNDLE } from '../../formats/claude-code.ts';
import { clientManifestsIn, marketplacesIn } from '../../formats/manifests.ts';
import { editsOf } from '../../load/fixes/fix.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import { inspectPlugin } from '../../load/load.ts';
import type { PluginFacts } from '../../load/load.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { configFilesOf } from '../config-files.ts';
import { Parts } from '../parts.ts';
import { descriptionsOf } from './descriptions.ts';
import { metadataDrift, nameDrift, versionDrift } from './fields.ts';
import { portableServersOf, serverSetsOf } from './server-sets.ts';
import { serverGaps } from './servers.ts';
import { faultsOf, manifestAfter, serverFileAfter } from './unreadable.ts';

export async function findDrift(plugin: PluginFacts): Promise<Fact[]> {
  return withoutLeakingFixes(plugin.context.reader.files, await compareLayouts(plugin));
}

/** What git ignores is private. So a fix may change a tracked file only if it would be offered without the ignored ones. */
async function withoutLeakingFixes(files: Files, facts: Fact[]): Promise<Fact[]> {
  if (facts.every(({ fixes }) => fixes.length === 0)) return facts;
  const ignored = await ignoredIn(files, [...(await configFilesOf(files)).keys()]).catch(skipRefusal);
  if (!ignored) return facts.map((fact) => ({ ...fact, fixes: [] }));
  if (ignored.paths.size === 0) return facts;
  const trackedEditsOf = (fix: Fix): string =>
    JSON.stringify(editsOf(fix.changes()).filter((edit) => !('path' in edit && ignored.has(edit.path))));
  const without = await compareLayouts(await inspectPlugin(withoutPaths(files, ignored.paths), {}));
  const allowed = new Set(['[]', ...without.flatMap(({ fixes }) => fixes.map(trackedEditsOf))]);
  return facts.map((fact) => ({ ...fact, fixes: fact.fixes.filter((fix) => allowed.has(trackedEditsOf(fix))) }));
}

async function compareLayouts(plugin: PluginFacts): Promise<Fact[]> {
  const { files } = plugin.context.reader;
  const parts = new Parts(plugin);
  const manifestPaths = clientManifestsIn(files.root).map(({ path }) => path);
  const { manifests, entries } = await descriptionsOf(parts);
  const own = manifests.find(({ path }) => path === 'plugin.json')?.json;
  const sets = await serverSetsOf(
    parts,
    manifests.filter(({ json }) => json !== own),
    entries,
  );
  const portable = await portableServersOf(parts);

  return [
    ...(await faultsOf(parts, [
      ...manifestPaths.map((path) => ({ path, replacement: own && manifestAfter(own) })),
      ...sets.flatMap(({ lists, format }) =>
        lists.flatMap(({ path }) =>
          path === undefined || BUNDLE.test(path)
            ? []
            : { path, replacement: portable && serverFileAfter(portable, format, files.root) },
        ),
      ),
      ...marketplacesIn(files.root).map((path) => ({ path, replacement: undefined })),
    ])),
    ...(own ? [nameDrift, versionDrift].flatMap((drift) => drift([...manifests, ...entries]) ?? []) : []),
    ...(own ? metadataDrift(own, manifests) : []),
    ...(portable ? await serverGaps(parts, portable, sets) : []).map(({ fact }) => fact),
  ];
}
