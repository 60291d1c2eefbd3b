// A plugin in another format, as its own client finds it.
import { applyEdits } from '../../base/files/edits.ts';
import { resolvePath } from '../../base/files/resolve.ts';
import { baseName } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { writeJson } from '../../base/files/write-json.ts';
import { lastOfEach } from '../../base/group-by.ts';
import { Refusal } from '../../base/limits.ts';
import { textsIn, valueOf } from '../../base/syntax/json-nodes.ts';
import { modelOf } from '../../clients/models/index.ts';
import { RUN_CLIENTS } from '../../clients/profiles.ts';
import { install } from '../../clients/run/install.ts';
import { judgeEntry } from '../../clients/run/judge.ts';
import type { ModelRun } from '../../clients/run/model-run.ts';
import { runClient } from '../../clients/run/run.ts';
import { CLAUDE_FORMAT } from '../../formats/claude-code.ts';
import type { Format, SkillSearch } from '../../formats/format.ts';
import { formatOf } from '../../formats/index.ts';
import { OTHER_FORMAT } from '../../formats/other.ts';
import { LayoutBudget } from '../../layouts/budget.ts';
import { Parts } from '../../layouts/parts.ts';
import type { SkillPart } from '../../layouts/parts.ts';
import { declaredServers } from '../../layouts/servers.ts';
import type { ServerList } from '../../layouts/servers.ts';
import { normalPath, searchAll, searchSkills } from '../../layouts/skill-search.ts';
import { inspectPlugin } from '../../load/load.ts';
import type { PluginFacts } from '../../load/load.ts';
import { readJsonAt } from '../../load/reading/json-file.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { folderNameFor } from '../../load/skills/loose.ts';
import { code } from '../../masking/quoting.ts';
import { wordingOf } from '../../report/messages/index.ts';
import { schemaId } from '../../spec/identifiers.ts';
import { normaliseName } from '../../spec/names.ts';
import { NO_MANIFEST, ownEntries } from './sources.ts';
import type { ConversionSource } from './sources.ts';

interface OldSkill {
  /** Its real path, or the symlink's if that leaves the plugin. `''` is the top. */
  folder: string;
  /** Its folder's name in `skills/`, once it is there. Empty if nothing gives one. */
  name: string;
  /** A portable client finds it where it is. */
  isInPlace: boolean;
  escapes: boolean;
  /** Its client finds it, and does not load it. */
  isRefused: boolean;
  text: string | undefined;
}

export interface OldPlugin {
  source: ConversionSource;
  /** Its client's name, as the subject of a sentence. */
  reader: string;
  format: Format;
  manifest: JsonFile | undefined;
  /** The manifest is a marketplace entry. */
  isEntry: boolean;
  parts: Parts;
  /** What each client that we ran does with it. */
  runs: ModelRun[];
  skills: OldSkill[];
  /** Of two servers with one name, the one in the earlier list counts. */
  serverLists: ServerList[];
}

/** Where the format's client has a model, that model says which skills it refuses. */
async function skillJudgeOf({
  model,
  manifests,
}: Format): Promise<{ label?: string; refuses: (skill: SkillPart) => boolean }> {
  const client = RUN_CLIENTS.find(({ id }) => id === model);
  if (!client) return { refuses: () => false };
  // A client may also read this path as a portable manifest. That layout comes first, and its own last.
  const own = (await modelOf(client)).layouts.findLast(({ manifest }) => manifest === manifests[0]);
  return {
    label: client.label,
    refuses: (skill) => own !== undefined && judgeEntry(client, own.skills.judge, skill).status !== 'loaded',
  };
}

/** With no manifest, a plugin is read as widely as any format is, and its servers are Claude Code's to run. */
const NO_FORMAT: Format = {
  ...CLAUDE_FORMAT,
  model: undefined,
  skillSearches: OTHER_FORMAT.skillSearches,
  servers: OTHER_FORMAT.servers,
};

/** By their real paths, the skills that a portable client finds, with the names that it knows them by. */
export function skillsInPlace({ root }: Files): Map<string, string> {
  return new Map(
    searchSkills(root, { path: 'skills', depth: 1 }, true).map(({ folder }) => {
      const real = resolvePath(root, folder);
      return [real.kind === 'folder' ? real.path : folder, baseName(folder)];
    }),
  );
}

async function findSkills(
  files: Files,
  parts: Parts,
  searches: readonly SkillSearch[],
  refuses: (skill: SkillPart) => boolean,
  others: ReadonlySet<SkillPart>,
): Promise<OldSkill[]> {
  const inPlace = skillsInPlace(files);
  const sites = searchAll(
    files.root,
    searches.map((search) => ({ ...search, fileName: undefined })),
    true,
  );
  const skills = [...new Set([...(await parts.skills(sites)), ...others])].map((part): OldSkill => {
    const { document, facts } = part;
    const real = resolvePath(files.root, part.folder);
    const folder = real.kind === 'folder' ? real.path : part.folder;
    return {
      folder,
      name: inPlace.get(folder) ?? (document && folderNameFor(document)) ?? normaliseName(baseName(folder), 'skill'),
      isInPlace: inPlace.has(folder),
      escapes: resolvePath(files.root, facts.location.path).kind === 'escapes',
      isRefused: !others.has(part) && refuses(part),
      text: document?.text,
    };
  });
  return lastOfEach(skills, ({ folder }) => folder);
}

/** A client that searches deep finds these by accident. `skills/test/` may be a category. */
const TEST_DATA = /(?<!^skills)\/(tests?|__tests__|fixtures|__fixtures__|testdata)\//;

/** The skills that load now in a client which reads the plugin in another way once it has a portable manifest. */
async function skillsAtRisk(parts: Parts, runs: readonly ModelRun[]): Promise<Set<SkillPart>> {
  const skills = new Set<SkillPart>();
  const inPlace = skillsInPlace(parts.files);
  const manifest = writeJson('plugin.json', { $schema: schemaId('plugin'), name: 'converted' });
  const root = applyEdits(parts.root, [{ op: 'remove', path: manifest.path }, manifest]);
  const converted = new Parts(await inspectPlugin({ ...parts.files, root }, {}));
  for (const { client, model, layout, found } of runs) {
    const next = await install(client, model, converted);
    if (!('layout' in next) || next.layout === layout || !next.layout.isPortable) continue;
    for (const { skill, decision } of found.skill.entries)
      if (skill && decision.status === 'loaded' && !inPlace.has(skill.folder) && !TEST_DATA.test(skill.folder))
        skills.add(skill);
  }
  return skills;
}

export async function readOldPlugin(files: Files, facts: PluginFacts, source: ConversionSource): Promise<OldPlugin> {
  const entry = (await ownEntries(files)).find(({ id }) => id === source.id);
  const hasNone = source.id === NO_MANIFEST || (source.id === 'plugin.json' && facts.subject.format === 'portable');
  const { json: manifest, fault } = entry || hasNone ? { json: entry?.json } : await readJsonAt(files, source.id);
  if (fault) {
    // Beside a finding, a file's name is enough. Here `plugin.json` would be taken for the one at the top.
    const { message } = wordingOf({ ...fault, data: { ...fault.data, name: source.id } });
    throw new Refusal(`${message} Fix ${code(source.id)} first.`);
  }
  new LayoutBudget().addValues(manifest?.root);

  const format = entry ? CLAUDE_FORMAT : hasNone ? NO_FORMAT : formatOf(source.id);
  const { label, refuses } = await skillJudgeOf(format);
  const parts = new Parts(facts);
  const runs: ModelRun[] = [];
  for (const client of RUN_CLIENTS) runs.push(await runClient(client, parts, entry?.name));
  // An entry's own list of skills replaces `skills/`.
  const listed = new Set(textsIn(valueOf(entry?.json.root, 'skills')).map(normalPath));
  const searches = format
    .skillSearches({ plugin: parts, manifest: manifest?.root })
    .filter(({ path }) => listed.size === 0 || listed.has(normalPath(path)));
  return {
    source,
    reader: label ?? source.client ?? (hasNone ? 'A client' : 'The original client'),
    format,
    manifest,
    isEntry: entry !== undefined,
    parts,
    runs,
    skills:
      hasNone && source.id !== NO_MANIFEST
        ? []
        : await findSkills(files, parts, searches, refuses, await skillsAtRisk(parts, runs)),
    serverLists: await declaredServers(parts, format, manifest),
  };
}
