// Two releases of a plugin, and the smallest version step that fits. It is advice, built on §10.2.
import { isWithin } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { itemsOf, membersOf, valueOf } from '../../base/syntax/json-nodes.ts';
import { spliced } from '../../base/text/document.ts';
import { counted, listed, plural } from '../../base/text/wording.ts';
import { configFilesOf } from '../../layouts/config-files.ts';
import { removeMember } from '../../load/fixes/json-changes.ts';
import { readJsonAt } from '../../load/reading/json-file.ts';
import { code } from '../../masking/quoting.ts';
import { maskSentence, maskText } from '../../masking/sent.ts';
import type { Launch } from '../../report/types.ts';
import { isExpanded, placeholdersIn } from '../../spec/placeholders.ts';
import { diffFiles } from '../diff/file-diff.ts';
import type { FileDiff } from '../diff/file-diff.ts';
import { isSameJson } from '../json-values.ts';
import type { Audience } from '../share/masker.ts';
import { uncomparablePaths } from './comparable.ts';
import { releaseOf } from './release.ts';
import type { Release, ReleasePart } from './release.ts';
import { adviseOnVersion, BUMPS } from './version.ts';
import type { Bump, VersionAdvice } from './version.ts';

interface Reason {
  bump: Bump;
  /** Backticks mark code. */
  text: string;
}

export interface Comparison {
  bump: Bump;
  /** The weightiest first. */
  reasons: Reason[];
  version: VersionAdvice;
  components: { kind: string; name: string; change: 'added' | 'removed' | 'changed' }[];
  files: FileDiff[];
  /** The files that a share link left out, wholly or in part. They count for no step. */
  uncompared: string[];
}

export interface CompareOptions {
  /** `others` by default. */
  audience?: Audience;
  /** The sides that came from a share link that does not list every path. */
  lackPaths?: { old: boolean; next: boolean };
}

export async function comparePlugins(
  oldFiles: Files,
  newFiles: Files,
  { audience = 'others', lackPaths }: CompareOptions = {},
): Promise<Comparison> {
  const [old, next] = [await releaseOf(oldFiles), await releaseOf(newFiles)];
  const unknown = uncomparablePaths(
    { root: old.files.root, lacksPaths: lackPaths?.old ?? false },
    { root: next.files.root, lacksPaths: lackPaths?.next ?? false },
  );
  const diffs = await diffFiles(old.files, next.files, audience);
  const files = diffs.filter(({ path }) => !unknown.has(path));
  const uncompared = diffs.flatMap(({ path }) => (unknown.has(path) ? path : []));
  const reasons = identityReasons(old, next);
  const components: Comparison['components'] = [];
  for (const id of new Set([...old.parts.keys(), ...next.parts.keys()])) {
    const [was, is] = [old.parts.get(id), next.parts.get(id)];
    const part = is ?? was;
    if (!part) continue;
    const kind = part.kind === 'extension' ? 'namespace' : part.kind;
    const own = partReasons(`The ${kind} ${code(part.name)}`, was, is);
    if (own.length === 0 && was && is && isAltered(was, is, files, unknown))
      own.push({ bump: 'patch', text: `The ${kind} ${code(part.name)} changed.` });
    if (own.length > 0)
      components.push({ kind, name: part.name, change: !was ? 'added' : !is ? 'removed' : 'changed' });
    reasons.push(...own);
  }
  if (await isOnlyVersion(old.files, next.files, files))
    reasons.push({ bump: 'none', text: 'Only `version` differs.' });
  else if (files.length > 0 && reasons.length === 0)
    reasons.push({
      bump: 'patch',
      text: `${counted(files.length, 'file')} ${plural(files.length, 'differs', 'differ')}.`,
    });
  if (uncompared.length > 0)
    reasons.push({
      bump: 'none',
      text: `${counted(uncompared.length, 'file')} could not be compared, because a share link left out or masked some content.`,
    });
  if (reasons.length === 0) reasons.push({ bump: 'none', text: 'Nothing differs.' });

  reasons.sort((a, b) => BUMPS.indexOf(b.bump) - BUMPS.indexOf(a.bump));
  const bump = reasons[0]?.bump ?? 'none';
  const version = adviseOnVersion(old.version, next.version, bump);
  const comparison = { bump, reasons, version, components, files, uncompared };
  return audience === 'owner' ? comparison : masked(comparison);
}

function masked({ reasons, version, ...rest }: Comparison): Comparison {
  const { old, new: next, suggested, sentence } = version;
  return {
    ...rest,
    reasons: reasons.map((reason) => ({ ...reason, text: maskSentence(reason.text) })),
    version: {
      ...version,
      old: old && maskText(old),
      new: next && maskText(next),
      suggested: suggested && maskText(suggested),
      sentence: maskText(sentence),
    },
  };
}

/** Gaining a name or a version of the specification breaks nobody, so only a change or a loss counts. */
function identityReasons(old: Release, next: Release): Reason[] {
  const pairs = {
    'The name': [old.name, next.name],
    'The version of the specification': [old.specVersion, next.specVersion],
  };
  return Object.entries(pairs).flatMap(([what, [was, is]]): Reason[] =>
    was && was !== is
      ? [{ bump: 'major', text: `${what} changed from ${code(was)}${is ? ` to ${code(is)}` : ''}.` }]
      : [],
  );
}

function partReasons(subject: string, was: ReleasePart | undefined, is: ReleasePart | undefined): Reason[] {
  if (!was) return [{ bump: 'minor', text: `${subject} was added.` }];
  if (!is) {
    if (was.kind === 'extension') return [{ bump: 'patch', text: `${subject} was removed.` }];
    return !was.loads
      ? [{ bump: 'patch', text: `${subject} was removed, but it did not load before either.` }]
      : [{ bump: 'major', text: `${subject} was removed or renamed.` }];
  }
  if (!was.loads) return is.loads ? [{ bump: 'minor', text: `${subject} now loads.` }] : [];
  if (!is.loads) return [{ bump: 'major', text: `${subject} no longer loads.` }];
  if (!was.launch || !is.launch) return [];
  if (was.launch.transport !== is.launch.transport)
    return [
      {
        bump: 'major',
        text: `${subject} changed its type from ${code(was.launch.transport)} to ${code(is.launch.transport)}.`,
      },
    ];
  const before = new Set(valuesNeeded(was.launch).flat());
  const needs = [
    ...new Set(
      valuesNeeded(is.launch).flatMap((names) => (names.some((name) => before.has(name)) ? [] : (names[0] ?? []))),
    ),
  ];
  return needs.length > 0
    ? [{ bump: 'major', text: `${subject} now needs the user to supply ${listed(needs.map(code))}.` }]
    : [];
}

/** Each value that only the user can supply, by the names that it has: its placeholder, and its variable or header. */
function valuesNeeded(launch: Launch): string[][] {
  const unfilled = (text: string): string[] => placeholdersIn(text).filter((placeholder) => !isExpanded(placeholder));
  const [texts, named] =
    launch.transport === 'stdio'
      ? [[launch.command, ...launch.args, launch.cwd ?? ''], launch.env]
      : [[launch.url], launch.headers];
  return [
    ...texts.flatMap(unfilled).map((placeholder) => [placeholder]),
    ...named.flatMap(({ name, value }) =>
      value === '' ? [[name]] : unfilled(value).map((placeholder) => [placeholder, name]),
    ),
  ];
}

function isAltered(
  was: ReleasePart,
  is: ReleasePart,
  files: readonly FileDiff[],
  unknown: ReadonlySet<string>,
): boolean {
  return (
    (!isSameJson(was.value, is.value) && ![was, is].some(({ file }) => unknown.has(file))) ||
    [was, is].some(({ folder }) => folder !== undefined && files.some(({ path }) => isWithin(path, folder)))
  );
}

/** A version appears in each layout's manifest, and in a marketplace's entries. */
async function withoutVersions(files: Files, path: string): Promise<string | undefined> {
  const { json } = await readJsonAt(files, path);
  if (!json) return undefined;
  const { root, document } = json;
  const versions = [root, ...itemsOf(valueOf(root, 'plugins'))].flatMap((node) => membersOf(node).get('version') ?? []);
  return spliced(
    document.text,
    versions.flatMap((version) => removeMember(document, version)),
  );
}

async function isOnlyVersion(old: Files, next: Files, diffs: readonly FileDiff[]): Promise<boolean> {
  const roles = await configFilesOf(next);
  for (const { path } of diffs) {
    const text = roles.get(path) === 'manifest' ? await withoutVersions(next, path) : undefined;
    if (text === undefined || text !== (await withoutVersions(old, path))) return false;
  }
  return diffs.length > 0;
}
