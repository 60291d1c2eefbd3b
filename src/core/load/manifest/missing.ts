import { holdsInstalledPackages } from '../../base/files/installed.ts';
import { pathSearch } from '../../base/files/search.ts';
import { nodeAt, sortedChildren } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { writeJson } from '../../base/files/write-json.ts';
import { clientManifestsIn } from '../../formats/manifests.ts';
import { schemaId } from '../../spec/identifiers.ts';
import { movePath } from '../fixes/common-fixes.ts';
import type { Fix } from '../fixes/fix.ts';
import type { Particulars } from '../rules/inspection.ts';
import type { PluginFormat } from '../rules/subject.ts';
import type { InsteadOfManifest } from './rules.ts';

const manifestsBelow = pathSearch(
  (name, node) => name === 'plugin.json' && node.kind !== 'folder',
  holdsInstalledPackages,
);
const archivesBelow = pathSearch(
  (name, node) => /\.(zip|tar|tgz|tar\.\w+|7z|rar)$/i.test(name) && node.kind === 'file',
  holdsInstalledPackages,
);

const ADD_MANIFEST: Fix = {
  label: 'Add a `plugin.json`',
  safe: false,
  changes: () => [writeJson('plugin.json', { $schema: schemaId('plugin'), name: 'my-plugin' })],
};

interface Instead {
  format: PluginFormat;
  /** The file to show for it. */
  path?: string;
  data: InsteadOfManifest;
  fixes?: Particulars['fixes'];
}

/** Names what a folder with no manifest holds instead. */
export function whatIsThereInstead(root: FolderNode): Instead {
  const nearMiss = sortedChildren(root).find(([name]) => /^plugins?\.json(c|5|\.txt|\.json)?$/i.test(name))?.[0];
  if (nearMiss !== undefined) {
    const fixes = [movePath(root, nearMiss, 'plugin.json')];
    return { format: 'none', path: nearMiss, data: { instead: 'near-miss', path: nearMiss }, fixes };
  }

  const manifests = clientManifestsIn(root);
  if (manifests[0])
    return { format: 'client', path: manifests[0].path, data: { instead: 'client-manifests', manifests } };
  if (nodeAt(root, 'SKILL.md')) return { format: 'bare-skill', path: 'SKILL.md', data: { instead: 'bare-skill' } };

  const [deeper, ...further] = manifestsBelow(root);
  if (deeper !== undefined)
    return { format: 'none', path: deeper, data: { instead: 'deeper-manifest', path: deeper, others: further.length } };

  const fixes = [ADD_MANIFEST];
  if (nodeAt(root, 'skills')) return { format: 'bare-skill', data: { instead: 'bare-skills' }, fixes };
  const [archive, ...more] = archivesBelow(root);
  if (archive !== undefined)
    return { format: 'none', path: archive, data: { instead: 'archive', path: archive, others: more.length }, fixes };
  return { format: 'none', data: { instead: 'nothing' }, fixes };
}
