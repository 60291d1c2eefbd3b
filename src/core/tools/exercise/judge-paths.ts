// "Resolves to" and "inside".
import { symlinksIn } from '../../base/files/search.ts';
import { isWithin, joinPath, nodeAt } from '../../base/files/tree.ts';
import { code } from '../../masking/quoting.ts';
import type { ContentTest, PluginPath, Target } from './goal.ts';
import { placeOfText, placeText, resolvePlace } from './places.ts';
import type { PluginView } from './plugin-view.ts';
import { MET, open } from './results.ts';
import { homeOf, targetInWords } from './targets.ts';
import type { GoalResult } from './types.ts';

type PathTest = Extract<ContentTest, { place: PluginPath }>;

const ROOT: PluginPath = { base: 'root', path: '' };

/** §7.2.1 and §9.2: a command is a path only after `./`, and a server's other paths start at its `cwd`. */
async function placeOfValue(view: PluginView, target: Target, text: string): Promise<PluginPath | undefined> {
  const { path, keys } = homeOf(target);
  const all = [...keys, ...target.at];
  const field = path === 'mcp.json' ? all[2] : path === 'hooks.json' ? all[3] : undefined;
  if (field === 'command' && !text.startsWith('./')) return undefined;
  if (path !== 'mcp.json' || (field !== 'args' && field !== 'env')) return placeOfText(text, ROOT);
  const cwd = await view.find({ kind: 'file', name: path, at: [...all.slice(0, 2), 'cwd'] });
  return placeOfText(text, cwd.kind === 'value' ? placeOfText(String(cwd.value), ROOT) : ROOT);
}

function judgePlace(
  view: PluginView,
  words: string,
  written: PluginPath | undefined,
  { kind, place }: PathTest,
): GoalResult {
  const end = written && resolvePlace(view.files.root, written);
  // The goal's own place is taken as it is written, so that a symlink put there cannot move it.
  const isThere =
    end?.base === place.base && (kind === 'inside' ? isWithin(end.path, place.path) : end.path === place.path);
  const mustExist = kind === 'resolves-to' && place.base === 'root';
  if (isThere)
    return mustExist && !nodeAt(view.files.root, place.path) ? open(`${code(place.path)} does not exist`) : MET;
  return open(
    `${words} ${end ? `points to ${code(placeText(end))}` : 'does not point into the plugin or its data folder'}`,
  );
}

export async function judgePathValue(
  view: PluginView,
  target: Target,
  value: unknown,
  test: PathTest,
): Promise<GoalResult> {
  const words = targetInWords(target);
  if (typeof value !== 'string') return open(`${words} is not a string`);
  return judgePlace(view, words, await placeOfValue(view, target, value), test);
}

/** A folder is inside a place only if all of its symlinks lead there too. */
export function judgePathOfFile(view: PluginView, path: string, test: PathTest): GoalResult {
  const node = nodeAt(view.files.root, path);
  if (!node) return open(`${code(path)} does not exist`);
  const symlinks = node.kind === 'folder' && test.kind === 'inside' ? symlinksIn(node) : [];
  const results = [path, ...symlinks.map((symlink) => joinPath(path, symlink))].map((one) =>
    judgePlace(view, code(one), { base: 'root', path: one }, test),
  );
  return results.find(({ state }) => state !== 'met') ?? MET;
}
