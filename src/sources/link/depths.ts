// What a link holds of a plugin, at each depth.
import { resolvePath } from '../../core/base/files/resolve.ts';
import { symlinksIn } from '../../core/base/files/search.ts';
import { joinPath } from '../../core/base/files/tree.ts';
import type { Files } from '../../core/base/files/tree.ts';
import { skipRefusal } from '../../core/base/limits.ts';
import { findFences } from '../../core/base/syntax/frontmatter.ts';
import { BOM } from '../../core/base/text/document.ts';
import type { Survey } from '../../core/clients/survey.ts';
import { clientManifestsIn } from '../../core/formats/manifests.ts';
import { configFilesOf } from '../../core/layouts/config-files.ts';
import { ownMarketFolder } from '../../core/layouts/market-files.ts';
import { pluginsIn } from '../../core/layouts/roots.ts';
import { folderAt } from '../../core/layouts/source.ts';
import type { Facts } from '../../core/load/rules/inspection.ts';
import type { Subject } from '../../core/load/rules/subject.ts';
import { skillFilesIn } from '../../core/load/skills/discovery.ts';
import { flatten } from '../../core/report/outcomes.ts';
import { fileOf } from '../../core/report/places.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { COMPONENT_TYPES, isComponentKind, typeOfEntry } from '../../core/spec/components.ts';
import { pathsOfExercise } from '../../core/tools/exercise/sharing.ts';

/** How a file travels. The result rests on no `added` one, and a `public` one is not masked. */
export type Extent = 'whole' | 'frontmatter' | 'first-line' | 'added' | 'public';

export function fuller(part: Extent, other: Extent | undefined): Extent {
  return other === undefined || other === 'first-line' || part === 'whole' ? part : other;
}

/** With a stand-in for the rest, a heading that starts a file takes the place of frontmatter. */
export function partOf(text: string, part: Extent, hasStandIn = false): string {
  if (part === 'first-line') return text.slice(0, text.indexOf('\n') + 1 || text.length);
  if (part !== 'frontmatter') return text;
  if (hasStandIn && text.startsWith('# ')) return partOf(text, 'first-line');
  const lead = text.startsWith(BOM) ? 1 : 0;
  const fences = findFences(text.slice(lead));
  // Cutting a file whose frontmatter is not whole could change its verdict.
  return fences.kind === 'closed' ? text.slice(0, lead + fences.bodyStart) : text;
}

/** How much of the file at a subject's location a client reads to load it. */
function leastPartOf(subject: Subject): Extent | undefined {
  const type = 'present' in subject ? COMPONENT_TYPES[subject.kind] : typeOfEntry(subject.kind);
  if (type?.writtenIn === 'json') return 'whole';
  return type && isComponentKind(subject.kind) ? 'frontmatter' : undefined;
}

export interface Essentials {
  /** The files that a client loads, or a finding or an exercise rests on, with the least of each that must travel. */
  parts: Map<string, Extent>;
  /** Every path that a status or a finding rests on. */
  paths: Set<string>;
}

/** What the marketplaces at the top of these files list, if there are any. One that is past a limit lists nothing. */
export async function listedFolders(files: Files): Promise<string[] | undefined> {
  const reads = Array.from(ownMarketFolder(files).files.values(), (read) => read().catch(skipRefusal));
  const entries = (await Promise.all(reads)).flatMap((file) => file?.entries ?? []);
  return reads.length > 0 ? entries.flatMap(({ folder }) => folder ?? []) : undefined;
}

export async function essentialsOf(files: Files, { facts: plugin, parts: { seen } }: Survey): Promise<Essentials> {
  const { root } = files;
  const parts = new Map<string, Extent>();
  const paths = new Set([...plugin.namedPaths, ...seen.paths]);
  function need(path: string, part?: Extent): void {
    const file = resolvePath(root, path, paths);
    if (part && file.kind === 'file') parts.set(file.path, fuller(part, parts.get(file.path)));
  }

  function visit({ subject, location, found, children }: Facts): void {
    need(location.path, leastPartOf(subject));
    if (subject.kind === 'extension') need(subject.name);
    // A misnamed folder is a near miss only for the skill in it.
    const own = subject.kind === 'path' ? resolvePath(root, location.path) : undefined;
    for (const inner of own?.kind === 'folder' ? skillFilesIn(own.node) : []) need(joinPath(location.path, inner));
    for (const fact of found) {
      need(fileOf(fact.location));
      need(fact.location.path);
      for (const { path, part } of fact.restsOn) need(path, part);
    }
    children.forEach(visit);
  }

  // Some clients refuse a plugin for a symlink that leads nowhere.
  for (const path of symlinksIn(root)) need(path);
  for (const path of skillFilesIn(root)) need(path, 'frontmatter');
  [plugin, ...seen.entries].forEach(visit);
  for (const path of seen.jsonFiles) need(path, 'whole');
  for (const path of (await configFilesOf(files, paths)).keys()) need(path, 'whole');
  // A marketplace is checked against the folders that it lists, and against the plugins that are there.
  const listed = await listedFolders(files);
  for (const folder of listed ?? []) need(folder);
  for (const folder of listed ? pluginsIn(root) : [])
    for (const { path } of [{ path: 'plugin.json' }, ...clientManifestsIn(folderAt(root, folder))])
      need(joinPath(folder, path));
  const exercise = await pathsOfExercise(files);
  for (const path of exercise.listed) need(path);
  for (const path of exercise.whole) need(path, 'whole');
  return { parts, paths };
}

/** What the receiver must see too. Notes on a skill's body disappear with the body. */
export function resultOf({ outcome, counts }: PluginReport): string {
  return JSON.stringify([
    counts,
    flatten(outcome).map(({ kind, status, findings }) => [
      kind,
      status,
      findings.filter(({ severity }) => severity !== 'note').map(({ rule }) => rule),
    ]),
  ]);
}
