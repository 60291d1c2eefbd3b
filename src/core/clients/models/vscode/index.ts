// The editor's own chat, with the plugin's folder in `chat.pluginLocations`.
import { baseName, isWithin } from '../../../base/files/tree.ts';
import { textAt, textsIn, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { TOP_SKILL } from '../../../formats/common.ts';
import type { ServerSource, SkillSearch } from '../../../formats/format.ts';
import { normalPath, searchSkills } from '../../../layouts/skill-search.ts';
import { brokenSymlink, escapes, notUtf8 } from '../../../load/reading/path-rules.ts';
import { comment, invalid, trailingComma } from '../../../load/reading/syntax-rules.ts';
import { allBut, anyOf, EVERY_ERROR, factsOf } from '../../fact-tests.ts';
import { hasFact, UNREADABLE } from '../common.ts';
import type { ClientLayout, ClientModel, FileJudge, Opened, SkillReader } from '../model.ts';
import { holderIn, OTHER_SERVER, PORTABLE_SERVER } from './servers.ts';
import { JSON_PARSER, MANIFEST_PARSER, PARSERS, PROMPTS } from './sources.ts';

type FileQuirk = NonNullable<FileJudge['quirks']>[number];

const NAMESPACE = 'com.github.copilot';
const ANY_VERSION = /^https:\/\/agent-plugins\.org\/schemas(\/.*)?\/plugin\.schema\.json$/s;

const DAMAGED = anyOf(factsOf(invalid), factsOf(notUtf8), factsOf(brokenSymlink));

const READS_DAMAGED: FileQuirk = {
  evidence: JSON_PARSER,
  about: 'damaged JSON',
  says: 'uses whatever it can recover from a damaged JSON file. How much it recovers from this one is not known.',
  outcome: 'unknown',
  when: hasFact(DAMAGED),
};

const MANIFEST: FileJudge = { evidence: PARSERS, tolerates: EVERY_ERROR, quirks: [READS_DAMAGED] };

const SERVER_FILE: FileJudge = {
  evidence: PARSERS,
  tolerates: anyOf(allBut(UNREADABLE), factsOf(comment), factsOf(trailingComma)),
  quirks: [
    READS_DAMAGED,
    {
      evidence: PARSERS,
      about: 'an array of servers',
      says: 'treats each item of an `mcpServers` array as a server, named by its index. This tool does not check them.',
      outcome: 'unknown',
      when: ({ json }) => valueOf(json?.root, 'mcpServers')?.type === 'array',
    },
  ],
};

const RIVALS: SkillReader['nameCollisions'] = [
  {
    evidence: PROMPTS,
    about: 'same folder name',
    says: (name) => `loads only one skill from the folders named ${name}. Which one is not known.`,
    hint: 'Give each folder a name of its own.',
    nameOf: ({ folder }) => baseName(folder),
  },
  {
    evidence: PARSERS,
    about: 'same name',
    says: (name) => `loads only one of the skills named ${name}: whichever it happens to read first.`,
    hint: 'Give each skill a name of its own.',
    nameOf: ({ folder, fields }) => fields?.get('name')?.text?.trim() || baseName(folder),
  },
];

/** A manifest's field is a path, a list of them, or `{ paths, exclusive }`. They start from `base` and stay in it. */
function pathsIn(field: JsonNode | undefined, usual: string, base = ''): string[] {
  const list = field?.type === 'object' ? valueOf(field, 'paths') : field;
  const isUsable = list === field || list?.type === 'array';
  const listed = textsIn(isUsable ? list : undefined)
    .filter((path) => path.trim() !== '')
    .flatMap((path) => normalPath(`./${base}/${path.trim()}`) ?? [])
    .filter((path) => isWithin(path, base));
  return isUsable && valueOf(field, 'exclusive')?.value === true ? listed : [usual, ...listed];
}

function serverSources(field: JsonNode | undefined, usual: string, base?: string): ServerSource[] {
  return field?.type === 'object' && !valueOf(field, 'paths') ? [field] : pathsIn(field, usual, base);
}

function ownField({ manifest }: Opened, name: string): JsonNode | undefined {
  return valueOf(valueOf(valueOf(manifest, 'extensions'), NAMESPACE), name);
}

const PORTABLE: ClientLayout = {
  manifest: 'plugin.json',
  isPortable: true,
  // A manifest that we cannot read may be this one, and its judge says that we do not know.
  takes: ({ manifest }, part) =>
    ANY_VERSION.test(textAt(manifest, '$schema') ?? '') ||
    Boolean(
      part && !manifest && part.facts.found.some((fact) => DAMAGED(fact) || fact.rule === escapes || fact.rule.limit),
    ),
  judge: { ...MANIFEST, evidence: MANIFEST_PARSER },
  skills: {
    where: {
      evidence: PARSERS,
      says: `looks in the folders directly inside \`skills/\`, and inside the paths that its \`${NAMESPACE}\` extension lists.`,
    },
    searches: (opened) => pathsIn(ownField(opened, 'skills'), 'skills', NAMESPACE).map((path) => ({ path, depth: 1 })),
    judge: { evidence: PROMPTS, tolerates: allBut(factsOf(escapes)), staysInside: true },
    nameCollisions: RIVALS,
  },
  servers: {
    where: {
      evidence: PARSERS,
      says: `reads \`mcp.json\`, and the files that its \`${NAMESPACE}\` extension lists. Servers declared in the extension itself replace those files.`,
    },
    sources: (opened) => serverSources(ownField(opened, 'mcpServers'), 'mcp.json', NAMESPACE),
    holderIn,
    file: { ...SERVER_FILE, staysInside: true },
    judge: PORTABLE_SERVER,
  },
};

function otherSearches({ manifest, plugin }: Opened): SkillSearch[] {
  const searches = pathsIn(valueOf(manifest, 'skills'), 'skills').map((path): SkillSearch => ({
    path,
    depth: 1,
    itself: 'only',
  }));
  const findsAny = searches.some((search) => searchSkills(plugin.root, search, true).length > 0);
  return findsAny || !plugin.root.children.has('SKILL.md') ? searches : [TOP_SKILL];
}

const NO_MANIFEST: ClientLayout = {
  reason: { evidence: PARSERS, says: 'loads a folder even if it has no manifest that it recognises.' },
  judge: MANIFEST,
  skills: {
    where: {
      evidence: PARSERS,
      says: 'looks in `skills/` and the manifest’s `skills` paths. Each can be one skill or a folder of skills. If it finds none, it looks for a `SKILL.md` at the top.',
    },
    searches: otherSearches,
    judge: { evidence: PROMPTS, tolerates: EVERY_ERROR },
    nameCollisions: RIVALS,
  },
  servers: {
    where: {
      evidence: PARSERS,
      says: 'reads `.mcp.json` for this kind of plugin, and the files that the manifest lists. Servers declared in the manifest itself replace those files.',
    },
    sources: ({ manifest }) => serverSources(valueOf(manifest, 'mcpServers'), '.mcp.json'),
    holderIn,
    file: SERVER_FILE,
    judge: OTHER_SERVER,
  },
};

function otherLayout(manifest: string, ...quirks: FileQuirk[]): ClientLayout {
  return {
    ...NO_MANIFEST,
    manifest,
    isPortable: false,
    reason: {
      evidence: PARSERS,
      says: `finds no Agent Plugins \`$schema\`, and reads \`${manifest}\` in an older format.`,
    },
    judge: { ...MANIFEST, quirks: [READS_DAMAGED, ...quirks] },
  };
}

export const VSCODE: ClientModel = {
  layouts: [
    PORTABLE,
    otherLayout('.plugin/plugin.json'),
    otherLayout('.claude-plugin/plugin.json'),
    otherLayout('plugin.json'),
    otherLayout('.github/plugin/plugin.json', {
      evidence: PARSERS,
      about: 'manifest in `.github/`',
      says: 'reads `.github/plugin/plugin.json` in only some versions. Whether the skills and servers listed there load is not known.',
      outcome: 'unknown',
      when: ({ json }) => ['skills', 'mcpServers'].some((name) => valueOf(json?.root, name)),
    }),
    NO_MANIFEST,
  ],
  noLayout: { evidence: PARSERS, says: 'needs a folder.' },
};
