import SemVer from 'semver/classes/semver.js';
import type { Edit } from '../../base/files/edits.ts';
import type { Files } from '../../base/files/tree.ts';
import { Refusal } from '../../base/limits.ts';
import { membersOf, textAt, valueOf } from '../../base/syntax/json-nodes.ts';
import { clientManifestsIn } from '../../formats/manifests.ts';
import { marketplaceEntries } from '../../layouts/marketplaces.ts';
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
  old: string | null;
  new: string | null;
  /** `null` when the old one is not a Semantic Version, so that there is nothing to count from. */
  isEnough: boolean | null;
  /** The lowest version that fits. */
  suggested: string | null;
  sentence: string;
}

/** Below 1.0.0 each step is one place smaller, and below 0.1.0 any step is a patch. */
function stepFrom({ major, minor }: SemVer, bump: Exclude<Bump, 'none'>): Exclude<Bump, 'none'> {
  if (major > 0) return bump;
  return minor > 0 && bump === 'major' ? 'minor' : 'patch';
}

export function adviseOnVersion(old: string | undefined, next: string | undefined, bump: Bump): VersionAdvice {
  const versions = { old: old ?? null, new: next ?? null };
  if (old === undefined || !isSemver(old)) {
    const sentence = `The earlier release has ${old === undefined ? 'no `version`' : `the version ${code(old)}, which is not a Semantic Version`}, so the next version cannot be suggested.`;
    return { ...versions, isEnough: null, suggested: null, sentence };
  }
  const before = new SemVer(old);
  const step = bump === 'none' ? undefined : stepFrom(before, bump);
  // A pre-release promises nothing, so any later version will do after one.
  const isPrerelease = before.prerelease.length > 0;
  const suggested = step ? new SemVer(old).inc(isPrerelease ? 'prerelease' : step).version : old;
  const after = next !== undefined && isSemver(next) ? new SemVer(next) : undefined;
  const isEnough =
    after !== undefined &&
    (step && !isPrerelease ? after.compareMain(suggested) >= 0 : after.compare(before) >= (step ? 1 : 0));
  const allowance = step && step !== bump ? ` Below 1.0.0, a ${step} bump is enough for these changes.` : '';
  const now =
    next === undefined
      ? 'There is no `version` now'
      : next === old
        ? `\`version\` is still ${code(old)}`
        : `\`version\` went from ${code(old)} to ${code(next)}`;
  return {
    ...versions,
    isEnough,
    suggested,
    sentence: `${now}, which is ${isEnough ? 'enough' : `not enough: use ${code(suggested)}`}.${allowance}`,
  };
}

/** In every manifest that can be read, and in each of the plugin's marketplace entries that has a version, also above it. */
export async function setVersion(files: Files, version: string): Promise<Edit[]> {
  const { json: own, fault } = await readJsonAt(files, 'plugin.json');
  if (fault) throw new Refusal(wordingOf(fault).message);
  const others = await Promise.all(clientManifestsIn(files.root).map(({ path }) => readJsonAt(files, path)));
  const manifests = [own, ...others.map(({ json }) => json)].filter((json) => json !== undefined);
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
