import { holdsInstalledPackages } from '../../base/files/installed.ts';
import { pathSearch } from '../../base/files/search.ts';
import { nodeAt, parentPath, sortedChildren } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { code } from '../../base/masking/quoting.ts';
import { listed } from '../../base/text/wording.ts';
import type { PluginFormat } from '../../report/types.ts';
import { schemaId } from '../../spec/identifiers.ts';
import { movePath } from '../fixes/common-fixes.ts';
import type { Fix } from '../fixes/fix.ts';
import { clientManifestsIn } from '../reading/client-manifests.ts';
import type { Wording } from '../rules/rule.ts';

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
  changes: () => {
    const text = `${JSON.stringify({ $schema: schemaId('plugin'), name: 'my-plugin' }, null, 2)}\n`;
    return [{ op: 'write', path: 'plugin.json', content: { text } }];
  },
};

/** Names what a folder with no manifest holds instead. `path` is the file to show for it. */
export function whatIsThereInstead(root: FolderNode): { format: PluginFormat; path?: string; wording: Wording } {
  const nearMiss = sortedChildren(root).find(([name]) => /^plugins?\.json(c|5|\.txt|\.json)?$/i.test(name))?.[0];
  if (nearMiss !== undefined) {
    const wording = {
      message: `There is ${code(nearMiss)}, but the name must match exactly.`,
      hint: 'Rename it to `plugin.json`.',
      fixes: [movePath(root, nearMiss, 'plugin.json')],
    };
    return { format: 'none', path: nearMiss, wording };
  }

  const manifests = clientManifestsIn(root);
  if (manifests.length > 0) {
    const named = manifests.map(({ path, client }) => `${client ?? 'one client'} (${code(path)})`);
    const wording = {
      message: `This is laid out for ${listed(named)}.`,
      hint: 'Add a portable `plugin.json` at the top. One folder can carry both layouts.',
    };
    return { format: 'client', path: manifests[0]?.path, wording };
  }

  if (nodeAt(root, 'SKILL.md')) {
    const wording = {
      message: 'This is a bare skill.',
      hint: 'Add a `plugin.json`, and move the skill to `skills/<name>/`.',
    };
    return { format: 'bare-skill', path: 'SKILL.md', wording };
  }

  const below = manifestsBelow(root);
  const [first] = below;
  if (first !== undefined) {
    const others = below.length > 1 ? `, and ${below.length - 1} more further in` : '';
    const wording = {
      message: `There is one in ${code(`${parentPath(first)}/`)}${others}.`,
      hint: 'Give a client that folder itself, or move its contents to the top.',
    };
    return { format: 'none', path: first, wording };
  }

  const hasSkills = nodeAt(root, 'skills') !== undefined;
  const [archive, ...more] = hasSkills ? [] : archivesBelow(root);
  if (archive !== undefined) {
    const others = more.length > 0 ? ` and ${more.length} more` : '';
    const wording = {
      message: `There is the archive ${code(archive)}${others}, but a client does not look inside archives.`,
      hint: 'If the plugin is in there, take that archive out and open it by itself.',
      fixes: [ADD_MANIFEST],
    };
    return { format: 'none', path: archive, wording };
  }

  const wording = {
    message: hasSkills ? 'These are bare skills.' : '',
    hint: 'Every plugin needs one, with `$schema` and `name`.',
    fixes: [ADD_MANIFEST],
  };
  return { format: hasSkills ? 'bare-skill' : 'none', wording };
}
