// The paths in clients' manifests, and parts that lie where no client looks.
import { isAbsolute } from '../../base/files/resolve.ts';
import { joinPath, parentPath } from '../../base/files/tree.ts';
import { membersOf, textOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import { CLAUDE_HOOKS, CLAUDE_MANIFEST } from '../../formats/claude-code.ts';
import { withoutVariable } from '../../formats/common.ts';
import { clientManifestsIn } from '../../formats/manifests.ts';
import { changeTo, movePath, removeField } from '../../load/fixes/common-fixes.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import { removeMember } from '../../load/fixes/json-changes.ts';
import { inRightCase } from '../../load/mcp/fixes.ts';
import { locate } from '../../load/reading/json-file.ts';
import type { PluginReader } from '../../load/reading/reader.ts';
import type { Inspection } from '../../load/rules/inspection.ts';
import { pathNamedBy, valuesOfField } from '../declarations.ts';
import type { Holder } from '../declarations.ts';
import { normalPath } from '../skill-search.ts';
import * as rules from './rules.ts';

const PATH_FIELDS = new Set(['skills', 'commands', 'agents', 'hooks', 'mcpServers']);
/** An address, a pattern, or something with a variable in it. */
const NO_PLAIN_PATH = /^\w+:\/\/|[*$]/;

/** What may lie beside a manifest by mistake, what shows that it is meant as a part, and where it belongs. */
const PARTS = [
  { name: 'commands', sign: 'commands', right: 'commands' },
  { name: 'agents', sign: 'agents', right: 'agents' },
  { name: 'hooks', sign: CLAUDE_HOOKS, right: 'hooks' },
  { name: 'hooks.json', sign: 'hooks.json', right: CLAUDE_HOOKS },
];

/** The path that is there, and was probably meant. */
function meantBy(reader: PluginReader, { document }: Holder, path: string): string | undefined {
  const slashed = path.replaceAll('\\', '/');
  if (isAbsolute(slashed)) return undefined;
  // Authors often start a path at the manifest's folder.
  return [inRightCase(reader.root, slashed) ?? slashed, joinPath(parentPath(document.location.path), slashed)]
    .flatMap((one) => normalPath(one) ?? [])
    .find((one) => 'path' in reader.resolveNamed(one));
}

function removal({ document }: Holder, field: Member, node: JsonNode): Fix {
  if (node.parent?.type !== 'array') return removeField(document, field);
  return { label: 'Remove it from the list', safe: false, changes: () => removeMember(document, { property: node }) };
}

/** It comes after the hooks' commands, since a folder is in use if a path of any kind leads into it. */
export function checkPaths(inspection: Inspection, reader: PluginReader, holders: readonly Holder[]): void {
  const written = holders.flatMap((holder) =>
    [...membersOf(holder.node).values()]
      .filter(({ name }) => PATH_FIELDS.has(name))
      .flatMap((field) =>
        valuesOfField(field.value).flatMap((node) => {
          const text = textOf(node);
          if (text === undefined || NO_PLAIN_PATH.test(withoutVariable(text))) return [];
          const path = pathNamedBy(reader.root, holder, text);
          return { holder, field, node, text, path, found: reader.resolveNamed(path) };
        }),
      ),
  );
  const moved = checkMisplaced(inspection, reader);
  for (const { holder, field, node, text, path, found } of written) {
    const normal = isAbsolute(path) || path.startsWith('~') ? undefined : normalPath(path.replaceAll('\\', '/'));
    // A symlink that leaves has a finding of its own, and one move mends both the folder and the path to it.
    const isTold = found.kind === 'escapes' || moved.some((right) => `${normal}/`.startsWith(`${right}/`));
    if (normal !== undefined && ('path' in found || isTold)) continue;
    const meant = meantBy(reader, holder, path);
    const fix =
      meant === undefined ? removal(holder, field, node) : changeTo(holder.document, node, `./${meant}`, false);
    // Templates name the usual folder whether or not there is one. Nothing is lost by that, but Claude Code calls it an error.
    const isHarmless = normal === field.name && meant === undefined && holder.meantFor.via !== CLAUDE_MANIFEST;
    inspection.report(
      normal === undefined ? rules.pathOutside : rules.pathMissing,
      locate(holder.document, node),
      { field: field.name, path: text },
      { fixes: [fix], severity: isHarmless ? 'note' : undefined },
    );
  }
}

/** Gives the places where they belong. */
function checkMisplaced(inspection: Inspection, reader: PluginReader): string[] {
  // `.github/` has agents and hooks of its own.
  const folders = clientManifestsIn(reader.root)
    .map(({ path }) => parentPath(path))
    .filter((folder) => folder.endsWith('plugin'));
  return folders.flatMap((folder) =>
    PARTS.flatMap(({ name, sign, right }) => {
      const path = joinPath(folder, name);
      const found = reader.resolve(joinPath(folder, sign));
      const atTop = reader.resolve(right);
      const isUsed = reader.named.has(path) || ('path' in atTop && atTop.path === path);
      if (!('path' in found) || found.symlinks.length > 0 || isUsed) return [];
      reader.resolveNamed(found.path);
      inspection.report(rules.misplaced, { path }, { path, right }, { fixes: [movePath(reader.root, path, right)] });
      return right;
    }),
  );
}
