// "Unchanged" and "moved". How an editor saves a file, or lays out its JSON, is no change.
import { isSameBytes } from '../../base/files/compare.ts';
import { baseName, joinPath, nodeAt, walk } from '../../base/files/tree.ts';
import type { TreeNode } from '../../base/files/tree.ts';
import { code } from '../../masking/quoting.ts';
import { firstDifference, isSameJson, lengthOf } from '../json-values.ts';
import { EXERCISE_FILE } from './file.ts';
import type { ContentTest, Target } from './goal.ts';
import type { FileContent, PluginView } from './plugin-view.ts';
import { allOf, anyOf, MET, notChecked, open } from './results.ts';
import { homeOf, targetInWords } from './targets.ts';
import type { GoalResult } from './types.ts';

type MovedTest = Extract<ContentTest, { kind: 'moved-to' }>;

export interface Views {
  start: PluginView;
  now: PluginView;
}

function isSameContent(a: FileContent, b: FileContent): boolean {
  if (a.value !== undefined) return a.body === b.body && isSameJson(a.value, b.value);
  if (a.text !== undefined) return a.text === b.text;
  return isSameBytes(a.bytes, b.bytes);
}

async function compareNodes(
  views: Views,
  path: string,
  [old, node]: [TreeNode | undefined, TreeNode | undefined],
  except: readonly string[],
): Promise<GoalResult> {
  if (old === node || path === EXERCISE_FILE || except.includes(path)) return MET;
  if (old?.kind !== 'file' && old?.kind !== 'link' && node?.kind !== 'file' && node?.kind !== 'link') {
    // A folder is only what it holds, since git and some zips keep no empty one.
    const names = new Set([...(old?.children.keys() ?? []), ...(node?.children.keys() ?? [])]);
    return allOf(names, (name) =>
      compareNodes(views, joinPath(path, name), [old?.children.get(name), node?.children.get(name)], except),
    );
  }
  if (!old || !node) return open(`${code(path)} is ${node ? 'new' : 'gone'}`);
  const changed = open(`${code(path)} has changed`);
  if (old.kind === 'link' && node.kind === 'link') return old.target === node.target ? MET : changed;
  if (old.kind !== 'file' || node.kind !== 'file') return changed;
  if (old.executable === true && node.executable === false) return open(`${code(path)} is no longer executable`);
  if ('key' in old.content && 'key' in node.content && old.content.key === node.content.key) return MET;
  const [before, after] = [await views.start.content(old, path), await views.now.content(node, path)];
  views.now.countTest(after.bytes.length);
  return isSameContent(before, after) ? MET : changed;
}

export async function judgeUnchanged(views: Views, target: Target, except: readonly string[][]): Promise<GoalResult> {
  const { path, keys } = homeOf(target);
  const [before, after] = [nodeAt(views.start.files.root, path), nodeAt(views.now.files.root, path)];
  const isWhole = keys.length + target.at.length === 0 && (except.length === 0 || before?.kind === 'folder');
  if (before && isWhole && (target.kind === 'file' || before.kind !== 'link')) {
    // In a folder, a period is part of a name.
    const paths = except.map((names) => joinPath(path, names.join('.').replaceAll(/^\.\/|\/$/g, '')));
    return compareNodes(views, path, [before, after], paths);
  }
  const [old, now, words] = [await views.start.find(target), await views.now.find(target), targetInWords(target)];
  if (!('value' in old) || old.value === undefined) return notChecked(`${words} cannot be read in the starting files`);
  if (now.kind === 'missing') return open(`${words} is gone`);
  if (!('value' in now) || now.value === undefined) return open(`${code(path)} cannot be parsed`);
  views.now.countTest(lengthOf(now.value));
  const found = firstDifference(old.value, now.value, except);
  if (found) return open(`${targetInWords({ ...target, at: [...target.at, ...found] })} has changed`);
  const isBodySame = old.kind !== 'file' || now.kind !== 'file' || old.body === now.body;
  return isBodySame ? MET : open(`the text of ${words} has changed`);
}

export async function judgeMoved(views: Views, from: string, { path: to, isFolder }: MovedTest): Promise<GoalResult> {
  const { root } = views.now.files;
  const [old, left, there] = [nodeAt(views.start.files.root, from), nodeAt(root, from), nodeAt(root, to)];
  if (!old) return notChecked(`${code(from)} is not in the starting files`);
  const isLeft = left && (left.kind !== 'folder' || [...walk(left)].some(([, node]) => node.kind !== 'folder'));
  if (isLeft) return open(`${code(from)} still exists`);
  if (!isFolder) return there ? compareNodes(views, to, [old, there], []) : open(`there is no ${code(to)}`);
  const below = there?.kind === 'folder' ? [...walk(there, to)] : [];
  const candidates = below.filter(([path]) => baseName(path) === baseName(from));
  const result = await anyOf(candidates, ([path, node]) => compareNodes(views, path, [old, node], []));
  return result ?? open(`${code(baseName(from))} is not in ${code(`${to || '.'}/`)}`);
}
