// Two releases of a plugin, and the smallest version step that fits. It is advice, built on §10.2.
import { getNodeValue } from 'jsonc-parser';
import { diffFiles } from '../diff/file-diff.ts';
import type { FileDiff } from '../diff/file-diff.ts';
import { resolvePath } from '../files/resolve.ts';
import { isWithin, parentPath } from '../files/tree.ts';
import type { Files } from '../files/tree.ts';
import { removeMember } from '../fixes/json-changes.ts';
import { Refusal } from '../limits.ts';
import { loadPlugin } from '../load.ts';
import type { Launch, Outcome, PluginReport } from '../report.ts';
import { code } from '../rules/quoting.ts';
import { counted, listed } from '../rules/wording.ts';
import { isExpanded, placeholdersIn } from '../spec/placeholders.ts';
import { flatten } from '../summary/outcomes.ts';
import { spliced } from '../syntax/document.ts';
import type { JsonFile } from '../syntax/json-file.ts';
import { membersOf, valueOf } from '../syntax/json-nodes.ts';
import { readJsonAt } from '../syntax/read-json.ts';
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
}

interface Release {
  files: Files;
  report: PluginReport;
  manifest: JsonFile | undefined;
  mcp: JsonFile | undefined;
  parts: Map<string, Outcome>;
}

const NOUNS = new Map([
  ['skill', 'skill'],
  ['server', 'server'],
  ['extension', 'namespace'],
  ['handler', 'handler'],
]);

async function releaseOf(files: Files): Promise<Release> {
  const report = await loadPlugin(files, { draft: true });
  const [manifest, mcp] = (await Promise.all([readJsonAt(files, 'plugin.json'), readJsonAt(files, 'mcp.json')])).map(
    (file) => (typeof file === 'object' ? file : undefined),
  );
  return {
    files,
    report,
    manifest,
    mcp,
    parts: new Map(
      flatten(report.outcome)
        .filter(({ kind }) => NOUNS.has(kind))
        .map((part) => [part.id, part]),
    ),
  };
}

export async function comparePlugins(oldFiles: Files, newFiles: Files): Promise<Comparison> {
  const [old, next, files] = [
    await releaseOf(oldFiles),
    await releaseOf(newFiles),
    await diffFiles(oldFiles, newFiles),
  ];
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
    const kind = NOUNS.get(part.kind) ?? part.kind;
    const own = partReasons(`The ${kind} ${code(part.name)}`, was, is);
    if (own.length === 0 && was && is && isAltered([old, was], [next, is], files))
      own.push({ bump: 'patch', text: `The ${kind} ${code(part.name)} changed.` });
    if (own.length > 0)
      components.push({ kind, name: part.name, change: !was ? 'added' : !is ? 'removed' : 'changed' });
    reasons.push(...own);
  }
  const isOnlyVersion =
    files.length === 1 &&
    files[0]?.path === next.manifest?.document.file &&
    withoutVersion(old.manifest) === withoutVersion(next.manifest);
  if (files.length === 0 || isOnlyVersion)
    reasons.push({ bump: 'none', text: isOnlyVersion ? 'Nothing but `version` differs.' : 'Nothing differs.' });
  else if (reasons.length === 0)
    reasons.push({
      bump: 'patch',
      text: `${counted(files.length, 'file')} ${files.length === 1 ? 'differs' : 'differ'}.`,
    });

  reasons.sort((a, b) => BUMPS.indexOf(b.bump) - BUMPS.indexOf(a.bump));
  const bump = reasons[0]?.bump ?? 'none';
  return {
    bump,
    reasons,
    version: adviseOnVersion(old.report.outcome.version, next.report.outcome.version, bump),
    components,
    files,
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

function partReasons(subject: string, was: Outcome | undefined, is: Outcome | undefined): Reason[] {
  if (!was) return [{ bump: 'minor', text: `${subject} was added.` }];
  if (!is)
    return [
      was.kind === 'extension'
        ? { bump: 'patch', text: `${subject} was removed.` }
        : { bump: 'major', text: `${subject} was removed or renamed.` },
    ];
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
  const before = valuesNeeded(was.launch);
  const needs = valuesNeeded(is.launch).filter((name) => !before.includes(name));
  return needs.length > 0
    ? [{ bump: 'major', text: `${subject} newly needs ${listed(needs.map(code))} from its user.` }]
    : [];
}

function valuesNeeded(launch: Launch): string[] {
  const env = launch.transport === 'stdio' ? launch.env : [];
  return env
    .filter(({ value }) => value === '' || placeholdersIn(value).some((placeholder) => !isExpanded(placeholder)))
    .map(({ name }) => name);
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

function isAltered(old: [Release, Outcome], next: [Release, Outcome], files: readonly FileDiff[]): boolean {
  const [was, is] = [substanceOf(...old), substanceOf(...next)];
  return (
    was.json !== is.json ||
    [was.folder, is.folder].some((folder) => folder !== undefined && files.some(({ path }) => isWithin(path, folder)))
  );
}

function withoutVersion(manifest: JsonFile | undefined): string | undefined {
  const version = membersOf(manifest?.root).get('version');
  return manifest && spliced(manifest.document.text, version ? removeMember(manifest.document, version) : []);
}
