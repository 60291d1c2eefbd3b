// Which of a plugin's files are programs.
import { leavesAt } from '../../base/files/leaves.ts';
import { resolvePath } from '../../base/files/resolve.ts';
import type { FolderNode } from '../../base/files/tree.ts';

export interface Script {
  path: string;
  executable: boolean;
}

/** Some archives give every file the executable bit, so it does not count for these. */
const DOCUMENT =
  /\.(mdx?|markdown|rst|txt|json[cl5]?|ya?ml|toml|xml|xsd|[ct]sv|html?|css|pdf|png|jpe?g|gif|webp|svg|ico|[ot]tf|woff2?|lock)$|(^|\/)(LICEN[SC]E|NOTICE|README|\.git\w+|\.keep|\.DS_Store)$/i;
const SCRIPT = /(^|\/)(scripts|bin)\/|\.(sh|bash|zsh|ps1|bat|cmd|py|[cm]?[jt]s|rb|pl|php|lua|r|exe|jar|wasm)$/i;

export function isScriptAt(path: string, isExecutable: boolean): boolean {
  return (isExecutable || SCRIPT.test(path)) && !DOCUMENT.test(path);
}

/** Symlinks are followed, since an agent would follow them. One that leaves the plugin counts by its name. */
export function scriptsIn(root: FolderNode, folder: string, { isAll = false } = {}): Script[] {
  if (resolvePath(root, folder).kind !== 'folder') return [];
  return leavesAt(root, folder).flatMap((path) => {
    const file = resolvePath(root, path);
    const executable = file.kind === 'file' && file.node.executable === true;
    const isThere = file.kind === 'file' || file.kind === 'escapes';
    return isThere && isScriptAt(path.slice(folder.length), isAll || executable) ? { path, executable } : [];
  });
}
