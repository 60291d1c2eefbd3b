// Two releases of a plugin, and the smallest version step that fits. It is advice, built on §10.2.
import { getNodeValue } from 'jsonc-parser';
import { resolvePath } from '../../base/files/resolve.ts';
import { isWithin, parentPath } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { Refusal } from '../../base/limits.ts';
import { code } from '../../base/masking/quoting.ts';
import { membersOf, valueOf } from '../../base/syntax/json-nodes.ts';
import { spliced } from '../../base/text/document.ts';
import { counted, listed, plural } from '../../base/text/wording.ts';
import { removeMember } from '../../load/fixes/json-changes.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { readJsonAt } from '../../load/reading/json-file.ts';
import { flatten } from '../../report/outcomes.ts';
import { fileOf } from '../../report/places.ts';
import { loadPlugin } from '../../report/report.ts';
import { maskSentence, maskText } from '../../report/sent-report.ts';
import type { Launch, Outcome, PluginReport } from '../../report/types.ts';
import { isComponentKind } from '../../spec/components.ts';
import { isExpanded, placeholdersIn } from '../../spec/placeholders.ts';
import { diffFiles } from '../diff/file-diff.ts';
import type { FileDiff } from '../diff/file-diff.ts';
import type { Audience } from '../share/masker.ts';
import { uncomparablePaths, withComposedNames } from './comparable.ts';
import { adviseOnVersion, BUMPS } from './version.ts';
import type { Bump, VersionAdvice } from './version.ts';

export interface Reason {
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

interface Release {
  files: Files;
  report: PluginReport;
  manifest: JsonFile | undefined;
  mcp: JsonFile | undefined;
  parts: Map<string, Outcome>;
}

async function releaseOf(saved: Files): Promise<Release> {
  const files = { ...saved, root: withComposedNames(saved.root) };
  const report = await loadPlugin(files, { draft: true });
  const { json: manifest } = await readJsonAt(files, 'plugin.json');
  const { json: mcp } = await readJsonAt(files, 'mcp.json');
  return {
    files,
    report,
    manifest,
    mcp,
    parts: new Map(
      flatten(report.outcome)
        .filter(({ kind }) => isComponentKind(kind) || kind === 'extension')
        .map((part) => [part.id, part]),
    ),
  };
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
  if ([old, next].every(({ report }) => ['client', 'bare-skill'].includes(report.outcome.format)))
    throw new Refusal(
      'Neither release is in the Agent Plugins format, so their parts cannot be told. Convert them first.',
    );
  const reasons = identityReasons(old.report, next.report);
  const components: Comparison['components'] = [];
  for (const id of new Set([...old.parts.keys(), ...next.parts.keys()])) {
    const [was, is] = [old.parts.get(id), next.parts.get(id)];
    const part = is ?? was;
    if (!part) continue;
    const kind = part.kind === 'extension' ? 'namespace' : part.kind;
    const own = partReasons(`The ${kind} ${code(part.name)}`, was, is, old.report.outcome.format === 'portable');
    if (own.length === 0 && was && is && isAltered([old, was], [next, is], files, unknown))
      own.push({ bump: 'patch', text: `The ${kind} ${code(part.name)} changed.` });
    if (own.length > 0)
      components.push({ kind, name: part.name, change: !was ? 'added' : !is ? 'removed' : 'changed' });
    reasons.push(...own);
  }
  const isOnlyVersion =
    files.length === 1 &&
    files[0]?.path === next.manifest?.document.file &&
    withoutVersion(old.manifest) === withoutVersion(next.manifest);
  if (isOnlyVersion) reasons.push({ bump: 'none', text: 'Nothing but `version` differs.' });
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
  const version = adviseOnVersion(old.report.outcome.version, next.report.outcome.version, bump);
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

/** What the earlier release did not have, nobody can have relied on. */
function identityReasons(old: PluginReport, next: PluginReport): Reason[] {
  const pairs = {
    'The name': [old.outcome.name, next.outcome.name],
    'The version of the specification': [old.specVersion, next.specVersion],
  };
  return Object.entries(pairs).flatMap(([what, [was, is]]): Reason[] =>
    was && was !== is
      ? [{ bump: 'major', text: `${what} changed from ${code(was)}${is ? ` to ${code(is)}` : ''}.` }]
      : [],
  );
}

function partReasons(
  subject: string,
  was: Outcome | undefined,
  is: Outcome | undefined,
  wasPortable: boolean,
): Reason[] {
  if (!was) return [{ bump: 'minor', text: `${subject} was added.` }];
  if (!is) {
    if (was.kind === 'extension') return [{ bump: 'patch', text: `${subject} was removed.` }];
    // In another layout, its own client did load it.
    return wasPortable && was.status !== 'loaded'
      ? [{ bump: 'patch', text: `${subject} was removed, but it did not load before either.` }]
      : [{ bump: 'major', text: `${subject} was removed or renamed.` }];
  }
  if (was.status !== 'loaded') return is.status === 'loaded' ? [{ bump: 'minor', text: `${subject} now loads.` }] : [];
  if (is.status !== 'loaded') return [{ bump: 'major', text: `${subject} no longer loads.` }];
  if (was.kind !== 'server' || is.kind !== 'server' || !was.launch || !is.launch) return [];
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
    ? [{ bump: 'major', text: `${subject} newly needs ${listed(needs.map(code))} from its user.` }]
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

/** The part's own JSON, and the folder that holds its files. */
function substanceOf({ files, manifest, mcp }: Release, part: Outcome): { json: string; folder: string | undefined } {
  const node =
    part.kind === 'server'
      ? valueOf(valueOf(mcp?.root, 'mcpServers'), part.name)
      : part.kind === 'extension'
        ? valueOf(valueOf(manifest?.root, 'extensions'), part.name)
        : undefined;
  const home =
    part.kind === 'skill' ? parentPath(part.location.path) : part.kind === 'extension' ? part.name : undefined;
  const folder = home === undefined ? undefined : resolvePath(files.root, home);
  const launch = 'launch' in part ? part.launch : undefined;
  return {
    json: JSON.stringify([node && getNodeValue(node), launch]),
    folder: folder?.kind === 'folder' ? folder.path : undefined,
  };
}

function isAltered(
  old: [Release, Outcome],
  next: [Release, Outcome],
  files: readonly FileDiff[],
  unknown: ReadonlySet<string>,
): boolean {
  const [was, is] = [substanceOf(...old), substanceOf(...next)];
  return (
    (was.json !== is.json && ![old, next].some(([, { location }]) => unknown.has(fileOf(location)))) ||
    [was.folder, is.folder].some((folder) => folder !== undefined && files.some(({ path }) => isWithin(path, folder)))
  );
}

function withoutVersion(manifest: JsonFile | undefined): string | undefined {
  const version = membersOf(manifest?.root).get('version');
  return manifest && spliced(manifest.document.text, version ? removeMember(manifest.document, version) : []);
}
