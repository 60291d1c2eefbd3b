// Plugins that are inside a checked one, and are not checked without `--recursive`.
import { resolve } from 'node:path';
import type { FolderNode } from '../../core/base/files/tree.ts';
import { asCode, counted, listedUpTo, plural } from '../../core/base/text/wording.ts';
import { hasManifest, pluginsIn } from '../../core/layouts/roots.ts';
import type { CheckedPlugin, Notice } from './run.ts';

const MOST_NAMED = 3;

export function pluginsInside(top: FolderNode): { inner: string[]; isOnlyHolder: boolean } {
  const inner = [...pluginsIn(top)].filter((root) => root !== '');
  return { inner, isOnlyHolder: inner.length > 0 && !hasManifest(top) };
}

/** For each plugin, those inside it that no other argument covers. */
export function noticesOfInner(plugins: readonly (CheckedPlugin & { inner: string[] })[]): Notice[] {
  const covered = new Set(plugins.map(({ source, root }) => resolve(source, root)));
  return plugins.flatMap(({ source, root, title, inner, isOnlyHolder }): Notice[] => {
    const left = inner.filter((path) => !covered.has(resolve(source, root, path)));
    if (left.length === 0 && !isOnlyHolder) return [];
    const sentences = [
      isOnlyHolder && 'This folder is not a plugin, since it has no `plugin.json`.',
      left.length > 0 &&
        `${counted(left.length, 'plugin')} inside it ${plural(left.length, 'was', 'were')} not checked: ${listedUpTo(left.map(asCode), MOST_NAMED)}.`,
      `To check the plugins inside, add \`--recursive\`, or give ${isOnlyHolder ? 'only ' : ''}their folders.`,
    ];
    const message = sentences.filter(Boolean).join(' ');
    return [{ kind: 'plugins-inside', severity: isOnlyHolder ? 'error' : 'note', about: title, message }];
  });
}
