// Where a portable plugin's other layouts are broken, or have drifted from its portable files.
import { isFinalRefusal } from '../../base/limits.ts';
import { textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { PluginFacts } from '../../load/load.ts';
import { clientManifestsIn, marketplacesIn } from '../../load/reading/client-manifests.ts';
import { factOf } from '../../load/rules/inspection.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { marketplaceEntries } from '../marketplaces.ts';
import type { Description } from '../marketplaces.ts';
import { Parts } from '../parts.ts';
import { nameDrift, versionDrift } from './fields.ts';
import { unreadable } from './rules.ts';
import { portableServersOf, serverSetsOf } from './server-sets.ts';
import { serverDrift } from './servers.ts';
import { faultsOf, manifestAfter, serverFileAfter } from './unreadable.ts';

// A manifest may also point to a packed server, which is no JSON.
const BUNDLE = /\.(mcpb|dxt)$/;

export async function findDrift(plugin: PluginFacts): Promise<Fact[]> {
  try {
    return await compareLayouts(plugin);
  } catch (error) {
    // A file that the specification does not read must not cost its verdict.
    if (!isFinalRefusal(error)) throw error;
    return [factOf('package/rest', unreadable, plugin.location, { refusal: error.message }, { severity: 'note' })];
  }
}

async function compareLayouts(plugin: PluginFacts): Promise<Fact[]> {
  const { files } = plugin.context.reader;
  const parts = new Parts(plugin);
  const manifestPaths = clientManifestsIn(files.root).map(({ path }) => path);
  const manifests: Description[] = [];
  for (const path of ['plugin.json', ...manifestPaths]) {
    const json = (await parts.json(path))?.json;
    if (json) manifests.push({ path, json });
  }
  const own = manifests.find(({ path }) => path === 'plugin.json')?.json;
  const entries = await marketplaceEntries(files, textOf(valueOf(own?.root, 'name')));
  const sets = await serverSetsOf(
    files,
    manifests.filter(({ json }) => json !== own),
    entries,
  );
  const portable = await portableServersOf(parts);

  return [
    ...(await faultsOf(parts, [
      ...manifestPaths.map((path) => ({ path, replacement: own && manifestAfter(own) })),
      ...sets.flatMap(({ lists, spelling }) =>
        lists.flatMap(({ path }) =>
          path === undefined || BUNDLE.test(path)
            ? []
            : { path, replacement: portable && serverFileAfter(portable, spelling, files.root) },
        ),
      ),
      ...marketplacesIn(files.root).map((path) => ({ path, replacement: undefined })),
    ])),
    ...(own ? [nameDrift, versionDrift].flatMap((drift) => drift([...manifests, ...entries]) ?? []) : []),
    ...(portable ? await serverDrift(parts, portable, sets) : []),
  ];
}
