// What a link holds of a plugin, at each depth.
import { clientManifestsIn } from '../../core/files/layouts.ts';
import { resolvePath } from '../../core/files/resolve.ts';
import { joinPath } from '../../core/files/tree.ts';
import type { FolderNode } from '../../core/files/tree.ts';
import type { PluginReport } from '../../core/report.ts';
import { skillFilesIn } from '../../core/skills/discovery.ts';
import { flatten } from '../../core/summary/outcomes.ts';
import { fileOf } from '../../core/summary/places.ts';
import { BOM } from '../../core/syntax/document.ts';
import { findFences } from '../../core/syntax/frontmatter.ts';

export interface LoaderFiles {
  configs: Set<string>;
  skills: Set<string>;
}

export function filesALoaderReads(root: FolderNode, { outcome }: PluginReport): LoaderFiles {
  // `hooks.json` is read only in the draft's preview, which the receiver may switch on.
  const configs = ['plugin.json', 'mcp.json', 'hooks.json']
    .map((name) => resolvePath(root, name))
    .flatMap((file) => (file.kind === 'file' ? [file.path] : []));
  const skills = flatten(outcome).flatMap(({ kind, location, findings }) =>
    kind === 'skill' || findings.some(({ rule }) => rule === 'discovery/no-folder') ? [fileOf(location)] : [],
  );
  return { configs: new Set(configs), skills: new Set(skills) };
}

/** A file whose frontmatter is not whole is left as it is, since cutting it could change its verdict. */
export function withoutBody(text: string): string {
  const lead = text.startsWith(BOM) ? 1 : 0;
  const fences = findFences(text.slice(lead));
  return fences.kind === 'closed' ? text.slice(0, lead + fences.bodyStart) : text;
}

/** The paths that some outcome or finding rests on. `named` are those that servers lead through. */
export function pathsThatMatter(
  root: FolderNode,
  { outcome: plugin }: PluginReport,
  named: ReadonlySet<string>,
): Set<string> {
  const paths = new Set(named);
  for (const { path } of clientManifestsIn(root)) resolvePath(root, path, paths);
  for (const name of ['plugin.json', 'hooks.json', 'hooks/hooks.json']) resolvePath(root, name, paths);
  for (const outcome of flatten(plugin)) {
    for (const { path } of outcome.findings) resolvePath(root, path, paths);
    if (outcome.kind === 'extension') resolvePath(root, outcome.name, paths);
    const own = resolvePath(root, outcome.location.path, paths);
    // A misnamed folder is a near miss only for the skill in it.
    const [inner] = outcome.kind === 'path' && own.kind === 'folder' ? skillFilesIn(own.node) : [];
    if (inner !== undefined) resolvePath(root, joinPath(outcome.location.path, inner), paths);
  }
  return paths;
}
