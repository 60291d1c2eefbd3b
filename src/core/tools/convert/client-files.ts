// What only the old client loads.
import { resolvePath } from '../../base/files/resolve.ts';
import { sortedChildren } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { membersOf, valueOf } from '../../base/syntax/json-nodes.ts';
import { parseJson } from '../../base/syntax/json.ts';
import { listed } from '../../base/text/wording.ts';
import { CLAUDE_PART_FIELDS } from '../../formats/claude-code.ts';
import type { Format, Place } from '../../formats/format.ts';
import { formatOf, isOtherComponent } from '../../formats/index.ts';
import { clientManifestsIn } from '../../formats/manifests.ts';
import { CODE_FIELDS, OTHER_FORMAT } from '../../formats/other.ts';
import { readJsonAt } from '../../load/reading/json-file.ts';
import { code } from '../../masking/quoting.ts';
import type { OldPlugin } from './old-plugin.ts';
import type { Plan } from './plan.ts';
import { ownEntries } from './sources.ts';

const USUAL = {
  why: 'Agent Plugins 1.0.0 has no such component type.',
  todo: 'It stays where it is, for the clients that read it there.',
};

const CODE = { why: 'It is code that a client runs itself, and Agent Plugins has no place for that.' };

/** The paths that any client takes for components, and every other place of these formats but their servers'. */
function partsIn(root: FolderNode, formats: Iterable<Format>): Map<string, Place['lost']> {
  const parts = new Map<string, Place['lost']>();
  for (const [name] of sortedChildren(root)) {
    const isFolder = resolvePath(root, name).kind === 'folder';
    if (isOtherComponent(name, isFolder)) parts.set(isFolder ? `${name}/` : name, undefined);
  }
  for (const { path, holds, lost } of [...formats].flatMap(({ places = [] }) => places)) {
    const isThere = resolvePath(root, path).kind === (path.endsWith('/') ? 'folder' : 'file');
    const isNamed = parts.has(path.replace(/\/.*/, '/'));
    if (isThere && !isNamed && holds !== 'servers') parts.set(path, lost ?? (holds === 'code' ? CODE : undefined));
  }
  return parts;
}

export async function listClientFiles({ source: files, lost }: Plan, { source, format }: OldPlugin): Promise<void> {
  const { root } = files;
  const formats = new Set([format, OTHER_FORMAT, ...clientManifestsIn(root).map(({ path }) => formatOf(path))]);
  for (const [path, own] of partsIn(root, formats))
    lost.push({ subject: code(path), ...USUAL, ...own, holdsFor: path.replace(/\/$/, '') });
  const { json: npm } = await readJsonAt(files, 'package.json');
  for (const field of CODE_FIELDS.filter((name) => valueOf(npm?.root, name)))
    lost.push({ subject: `${code(field)} in \`package.json\``, ...USUAL, ...CODE });

  for (const { id, name, json } of await ownEntries(files)) {
    const servers = [...membersOf(valueOf(json.root, 'mcpServers')).keys()].map(code);
    const parts = CLAUDE_PART_FIELDS.filter((field) => valueOf(json.root, field)).map((field) =>
      field === 'mcpServers' && servers.length > 0 ? `\`mcpServers\` (${listed(servers)})` : code(field),
    );
    if (id === source.id || parts.length === 0) continue;
    lost.push({
      subject: `${listed(parts)} of the marketplace entry ${code(name)}`,
      why: 'This conversion did not start from that entry.',
      todo: 'Convert from that entry too, to bring over its skills and servers.',
    });
  }
}

/** In the files that Convert writes anew. */
export async function listLostComments({ source, files, lost }: Plan): Promise<void> {
  for (const path of ['plugin.json', 'mcp.json']) {
    const [before, after] = [await readJsonAt(source, path), await readJsonAt(files, path)].map(({ json }) => {
      const text = json?.document.text ?? '';
      return parseJson(text).faults.flatMap(({ kind, span }) =>
        kind === 'comment' ? text.slice(span.start, span.end) : [],
      );
    });
    const kept = new Set(after);
    for (const comment of before ?? [])
      if (!kept.has(comment))
        lost.push({
          subject: `The comment ${code(comment)} in ${code(path)}`,
          why: 'The file is rewritten, and JSON does not allow comments.',
          todo: 'If you need the text, put it in a README first.',
        });
  }
}
