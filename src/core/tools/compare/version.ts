import SemVer from 'semver/classes/semver.js';
import type { Edit } from '../../base/files/edits.ts';
import type { Files } from '../../base/files/tree.ts';
import { Refusal } from '../../base/limits.ts';
import { membersOf, textAt, valueOf } from '../../base/syntax/json-nodes.ts';
import { listedUpTo } from '../../base/text/wording.ts';
import { modelOf } from '../../clients/models/index.ts';
import type { RunClient } from '../../clients/profile.ts';
import { RUN_CLIENTS } from '../../clients/profiles.ts';
import { runClient } from '../../clients/run/run.ts';
import { descriptionsOf } from '../../layouts/drift/descriptions.ts';
import { inspectEveryLayout } from '../../layouts/inspect.ts';
import { manifestsOf } from '../../layouts/manifest.ts';
import { marketplaceEntries } from '../../layouts/marketplaces.ts';
import { Parts } from '../../layouts/parts.ts';
import type { JsonPart } from '../../layouts/parts.ts';
import { editsOf } from '../../load/fixes/fix.ts';
import type { Change } from '../../load/fixes/fix.ts';
import { insertAfter, insertInto, memberSource, setText } from '../../load/fixes/json-changes.ts';
import { isSemver } from '../../load/manifest/metadata.ts';
import { readJsonAt } from '../../load/reading/json-file.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { code } from '../../masking/quoting.ts';
import { wordingOf } from '../../report/messages/index.ts';

/** From the smallest step to the largest. */
export const BUMPS = ['none', 'patch', 'minor', 'major'] as const;
export type Bump = (typeof BUMPS)[number];

export interface VersionAdvice {
  /** From the first manifest or entry that has one. */
  old: string | null;
  new: string | null;
  /** `null` when no old one is a Semantic Version, so that there is nothing to count from, and no client misses the change. */
  isEnough: boolean | null;
  /** The lowest version that fits in every file, and lowers none. */
  suggested: string | null;
  /** The manifests and marketplaces whose version is not enough. */
  behind: string[];
  /** The clients whose users would not get the change, each with the file that it reads the version from. */
  notUpdated: { client: string; file: string }[];
  sentence: string;
}

interface Stated {
  file: string;
  version: string;
}

const MOST_FILES = 6;

/** Below 1.0.0 each step is one place smaller, and below 0.1.0 any step is a patch. */
function stepFrom({ major, minor }: SemVer, bump: Bump): Bump {
  if (major > 0 || bump === 'none') return bump;
  return minor > 0 && bump === 'major' ? 'minor' : 'patch';
}

function lowestAfter(old: string, bump: Bump): string {
  const before = new SemVer(old);
  const step = stepFrom(before, bump);
  return step === 'none' ? old : before.inc(before.prerelease.length > 0 ? 'prerelease' : step).version;
}

function isEnoughAfter(old: string, next: string, bump: Bump): boolean {
  if (!isSemver(next)) return false;
  const after = new SemVer(next);
  if (bump === 'none') return after.compare(old) >= 0;
  // A pre-release promises nothing, so any later version will do after one.
  return new SemVer(old).prerelease.length > 0
    ? after.compare(old) > 0
    : after.compareMain(lowestAfter(old, bump)) >= 0;
}

function statedIn(descriptions: readonly (Pick<JsonPart, 'path' | 'json'> | undefined)[]): Stated[] {
  return descriptions.flatMap((one) => {
    const version = textAt(one?.json?.root, 'version');
    return one && version ? { file: one.path, version } : [];
  });
}

/** All that are stated, and the one that each client goes by, if it waits for a new version. */
async function versionsOf(files: Files): Promise<{ all: Stated[]; read: Map<RunClient, Stated> }> {
  const parts = new Parts(await inspectEveryLayout(files, {}));
  const read = new Map<RunClient, Stated>();
  for (const client of RUN_CLIENTS) {
    if ((await modelOf(client)).market?.updates !== 'new-version') continue;
    const { layout, listed } = await runClient(client, parts);
    const manifest = layout?.manifest === undefined ? undefined : await parts.json(layout.manifest);
    const [stated] = statedIn([manifest, listed?.offers[0]?.entry]);
    if (stated) read.set(client, stated);
  }
  const { manifests, entries } = await descriptionsOf(parts);
  return { all: statedIn([...manifests, ...entries]), read };
}

function changeInWords(old: string, next: string | undefined): string {
  if (next === undefined) return 'There is no `version` now';
  return next === old ? `\`version\` is still ${code(old)}` : `\`version\` went from ${code(old)} to ${code(next)}`;
}

/** Each file counts from its own earlier version, or else from the plugin's. */
function judgeSteps(old: readonly Stated[], next: readonly Stated[], bump: Bump): Omit<VersionAdvice, 'notUpdated'> {
  const versions = { old: old[0]?.version ?? null, new: next[0]?.version ?? null };
  const starts = old.filter(({ version }) => isSemver(version));
  const [first] = starts;
  if (!first) {
    const sentence = `The earlier release has ${versions.old === null ? 'no `version`' : `the version ${code(versions.old)}, which is not a Semantic Version`}, so the next version cannot be suggested.`;
    return { ...versions, isEnough: null, suggested: null, behind: [], sentence };
  }
  const startOf = (file?: string): string => (starts.find((one) => one.file === file) ?? first).version;
  const behind = next.flatMap(({ file, version }) => (isEnoughAfter(startOf(file), version, bump) ? [] : file));
  const raised = next.filter(({ file }) => !behind.includes(file));
  const isEnough = next.length > 0 && behind.length === 0;
  const suggested = [
    ...starts.map(({ version }) => lowestAfter(version, bump)),
    ...(isEnough ? [] : raised.map(({ version }) => version)),
  ].reduce((a, b) => (new SemVer(a).compare(b) < 0 ? b : a));

  const shown = raised[0] ?? next[0];
  const verdict = isEnough
    ? ', which is enough'
    : raised[0]
      ? ` in ${code(raised[0].file)}, but it is not enough in ${listedUpTo(behind.map(code), MOST_FILES)}: use ${code(suggested)} everywhere`
      : `, which is not enough: use ${code(suggested)}`;
  const step = stepFrom(new SemVer(first.version), bump);
  const allowance = step === bump ? '' : ` Below 1.0.0, a ${step} bump is enough for these changes.`;
  const sentence = `${changeInWords(startOf(shown?.file), shown?.version)}${verdict}.${allowance}`;
  return { ...versions, isEnough, suggested, behind, sentence };
}

export async function adviseOnVersion(oldFiles: Files, newFiles: Files, bump: Bump): Promise<VersionAdvice> {
  const [old, next] = [await versionsOf(oldFiles), await versionsOf(newFiles)];
  const advice = judgeSteps(old.all, next.all, bump);
  const stuck = [...next.read].filter(
    ([client, { version }]) => bump !== 'none' && old.read.get(client)?.version === version,
  );
  const warnings = stuck.map(
    ([{ label }, { file }]) =>
      `People who already have the plugin in ${label} will not get this change: it updates a plugin only when the version in ${code(file)} changes.`,
  );
  return {
    ...advice,
    isEnough: stuck.length > 0 ? false : advice.isEnough,
    notUpdated: stuck.map(([{ id }, { file }]) => ({ client: id, file })),
    sentence: [advice.sentence, ...warnings].join(' '),
  };
}

/** In every manifest that can be read, and in each of the plugin's marketplace entries that has a version, also above it. */
export async function setVersion(files: Files, version: string): Promise<Edit[]> {
  const { fault } = await readJsonAt(files, 'plugin.json');
  if (fault) throw new Refusal(wordingOf(fault).message);
  const manifests = (await manifestsOf(files)).map(({ json }) => json);
  if (manifests.length === 0) throw new Refusal('There is no manifest to set the version in.');
  const entries = (await marketplaceEntries(files, textAt(manifests[0]?.root, 'name')))
    .filter(({ json }) => valueOf(json.root, 'version'))
    .map(({ json }) => json);
  // Symlinks can lead to one file twice.
  const byFile = new Map([...manifests, ...entries].map((json) => [json.document.file, json]));
  return editsOf(Array.from(byFile.values(), (json) => versionChange(json, version)));
}

function versionChange({ document, root }: JsonFile, version: string): Change {
  const [own, name] = [membersOf(root).get('version'), membersOf(root).get('name')];
  if (own) return setText(document, own.value, version);
  const member = memberSource('version', JSON.stringify(version));
  return name ? insertAfter(document, name.property, member) : insertInto(document, root, member, 'last');
}
