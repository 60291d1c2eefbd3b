// What git ignores is private, so nothing that a conversion or a sync writes for git to add may be made from it.
import { applyEdits, editsBetween, withoutPaths } from '../base/files/edits.ts';
import type { Edit, Put, Remove } from '../base/files/edits.ts';
import { ignoredIn } from '../base/files/git-ignore.ts';
import { parentPath, walk } from '../base/files/tree.ts';
import type { Files } from '../base/files/tree.ts';
import { isFinalRefusal, Refusal } from '../base/limits.ts';
import { listedUpTo, plural } from '../base/text/wording.ts';
import { configFilesOf } from '../layouts/config-files.ts';
import { skillFilesIn } from '../load/skills/discovery.ts';
import { code } from '../masking/quoting.ts';

const MOST_NAMED = 5;

async function splitEdits(
  files: Files,
  edits: readonly Edit[],
): Promise<Record<'tracked' | 'ignored', (Put | Remove)[]>> {
  const after = { ...files, root: applyEdits(files.root, edits) };
  const [was, is] = [await ignoredIn(files), await ignoredIn(after)];
  const all = editsBetween(files.root, after.root);
  const isIgnored = ({ op, path }: Put | Remove): boolean => (op === 'put' ? is : was).has(path);
  return { tracked: all.filter((edit) => !isIgnored(edit)), ignored: all.filter(isIgnored) };
}

function leftOutInWords(paths: readonly string[]): string {
  const it = plural(paths.length, 'it', 'them');
  return `Git ignores ${listedUpTo(paths.map(code), MOST_NAMED)}, so nothing is copied from ${it} to a file that git would add. To include ${it}, take out any secret and stop ignoring ${it}.`;
}

/** The tracked files get what `plan` makes without the ignored ones. The ignored files get what it makes of all. */
export async function keepingPrivate<Planned extends { edits: Edit[]; cautions: string[] }>(
  files: Files,
  plan: (files: Files) => Promise<Planned>,
): Promise<Planned> {
  const whole = await plan(files);
  const ignored = await ignoredIn(files);
  if (ignored.paths.size === 0) return whole;
  const ofWhole = await splitEdits(files, whole.edits);
  if (ofWhole.tracked.length === 0) return whole;

  // Other ignored files stay in sight, since a server may start one that a build makes.
  const skills = skillFilesIn(files.root).map((path) => (ignored.has(parentPath(path)) ? parentPath(path) : path));
  const hidden = [...(await configFilesOf(files)).keys(), ...skills].filter((path) => ignored.has(path));
  const visible = withoutPaths(files, hidden);
  const shared = await plan(visible).catch((error: unknown) => {
    throw isFinalRefusal(error) ? new Refusal(leftOutInWords(hidden)) : error;
  });

  const pathsOfIgnored = new Map<unknown, string>();
  for (const [path, node] of walk(files.root))
    if (node.kind === 'file' && ignored.has(path)) pathsOfIgnored.set(node.content, path);
  const originOf = (edit: Put | Remove): string | undefined =>
    edit.op === 'put' && edit.entry.kind === 'file' ? pathsOfIgnored.get(edit.entry.content) : undefined;
  const { tracked } = await splitEdits(visible, shared.edits);
  const copied = tracked.flatMap((edit) => originOf(edit) ?? []);
  const isSame = JSON.stringify(tracked) === JSON.stringify(ofWhole.tracked);
  if (isSame && copied.length === 0) return whole;
  return {
    ...shared,
    edits: [...tracked.filter((edit) => originOf(edit) === undefined), ...ofWhole.ignored],
    cautions: [leftOutInWords([...(isSame ? [] : hidden), ...copied]), ...shared.cautions],
  };
}
