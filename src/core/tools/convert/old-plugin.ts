// A plugin in another layout, as its own client finds it. Where that client has a model, the model says where to look.
import { resolvePath } from '../../base/files/resolve.ts';
import { baseName } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { Refusal } from '../../base/limits.ts';
import { valueOf } from '../../base/syntax/json-nodes.ts';
import { textsIn } from '../../clients/models/common.ts';
import { modelOf } from '../../clients/models/index.ts';
import type { ClientLayout, Opened } from '../../clients/models/model.ts';
import type { ClientProfile } from '../../clients/profile.ts';
import { findClient } from '../../clients/profiles.ts';
import { judgeEntry } from '../../clients/run/judge.ts';
import { LayoutBudget } from '../../layouts/budget.ts';
import { layoutOf } from '../../layouts/layouts.ts';
import type { Layout } from '../../layouts/layouts.ts';
import { Parts } from '../../layouts/parts.ts';
import type { SkillPart } from '../../layouts/parts.ts';
import { declaredServers, serverListsAt } from '../../layouts/servers.ts';
import type { ServerList } from '../../layouts/servers.ts';
import { normalPath, searchAll, searchSkills } from '../../layouts/skill-search.ts';
import type { SkillSearch } from '../../layouts/skill-search.ts';
import { declaredSkills } from '../../layouts/skills.ts';
import type { PluginFacts } from '../../load/load.ts';
import { readJsonAt } from '../../load/reading/json-file.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { folderNameFor } from '../../load/skills/loose.ts';
import { wordingOf } from '../../report/messages/index.ts';
import { normaliseName } from '../../spec/names.ts';
import { catalogueEntries, NO_MANIFEST } from './sources.ts';
import type { ConversionSource } from './sources.ts';

const CLAUDE_MANIFEST = '.claude-plugin/plugin.json';

const CLIENT_BY_MANIFEST = new Map([
  [CLAUDE_MANIFEST, 'claude-code'],
  ['.codex-plugin/plugin.json', 'codex'],
  ['.github/plugin/plugin.json', 'github-copilot'],
  ['.plugin/plugin.json', 'github-copilot'],
]);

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
  /** Who reads it, at the start of a sentence. */
  reader: string;
  layout: Layout;
  manifest: JsonFile | undefined;
  /** The manifest is a marketplace entry. */
  isEntry: boolean;
  skills: OldSkill[];
  /** Of two servers with one name, the one in the earlier list counts. */
  serverLists: ServerList[];
}

interface Modelled {
  client: ClientProfile;
  own: ClientLayout;
}

async function modelFor(manifestPath: string): Promise<Modelled | undefined> {
  const client = findClient(CLIENT_BY_MANIFEST.get(manifestPath) ?? '');
  // A client that takes this path for a portable manifest too tries that first.
  const own = client && (await modelOf(client)).layouts.findLast(({ manifest }) => manifest === manifestPath);
  return own && { client, own };
}

/** With no model: a path in the manifest is one skill or a folder of them. With no client either, any depth will do. */
function usualSearches({ plugin, manifest }: Opened, { client }: ConversionSource): SkillSearch[] {
  const pointers = textsIn(valueOf(manifest, 'skills')).map((path) => path.replace(/^\$\{\w+\}/, '.'));
  if (client === undefined && pointers.length === 0)
    return declaredSkills(plugin.root, undefined).folders.map((path) => ({ path, depth: 0, itself: 'only' }));
  return [{ path: 'skills', depth: 1 }, ...pointers.map((path): SkillSearch => ({ path, depth: 1, itself: 'only' }))];
}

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
): Promise<OldSkill[]> {
  const inPlace = skillsInPlace(files);
  const sites = searchAll(
    files.root,
    searches.map((search) => ({ ...search, fileName: undefined })),
    true,
  );
  const skills = [...new Set(await parts.skills(sites))].map((part): OldSkill => {
    const { document, facts } = part;
    const real = resolvePath(files.root, part.folder);
    const folder = real.kind === 'folder' ? real.path : part.folder;
    return {
      folder,
      name: inPlace.get(folder) ?? (document && folderNameFor(document)) ?? normaliseName(baseName(folder), 'skill'),
      isInPlace: inPlace.has(folder),
      escapes: resolvePath(files.root, facts.location.path).kind === 'escapes',
      isRefused: refuses(part),
      text: document?.text,
    };
  });
  return [...new Map(skills.map((skill) => [skill.folder, skill])).values()];
}

export async function readOldPlugin(files: Files, facts: PluginFacts, source: ConversionSource): Promise<OldPlugin> {
  const entry = (await catalogueEntries(files)).find(({ id }) => id === source.id);
  const hasNone = source.id === NO_MANIFEST || (source.id === 'plugin.json' && facts.subject.format === 'portable');
  const { json: manifest, fault } = entry || hasNone ? { json: entry?.json } : await readJsonAt(files, source.id);
  if (fault) throw new Refusal(`${wordingOf(fault).message} Fix that first.`);
  const budget = new LayoutBudget();
  budget.addValues(manifest?.root);

  // Claude Code is the client that runs the servers of a plugin with no manifest.
  const layout = layoutOf(entry || hasNone ? CLAUDE_MANIFEST : source.id);
  const model = await modelFor(entry ? CLAUDE_MANIFEST : source.id);
  const parts = new Parts(facts);
  const opened = { plugin: parts, manifest: manifest?.root };
  // An entry's own list of skills replaces `skills/`.
  const listed = new Set(textsIn(valueOf(entry?.json.root, 'skills')).map(normalPath));
  const searches = (model?.own.skills.searches(opened) ?? usualSearches(opened, source)).filter(
    ({ path }) => listed.size === 0 || listed.has(normalPath(path)),
  );
  const refuses = (skill: SkillPart): boolean =>
    model !== undefined && judgeEntry(model.client, model.own.skills.judge, skill).status !== 'loaded';
  const sources = await model?.own.servers.sources(opened);
  const lists = sources
    ? await serverListsAt(files, manifest, sources, budget)
    : await declaredServers(files, layout, manifest, budget);
  return {
    source,
    reader: model?.client.label ?? source.client ?? (hasNone ? 'A client' : 'The original client'),
    layout,
    manifest,
    isEntry: entry !== undefined,
    skills: hasNone && source.id !== NO_MANIFEST ? [] : await findSkills(files, parts, searches, refuses),
    serverLists: model?.own.servers.lastWins ? lists.toReversed() : lists,
  };
}
