// What `ncl groups create --template` takes from a plugin. The agent in the container is another program.
import { isScalar } from 'yaml';
import { sizeOf } from '../../../base/files/content.ts';
import { pathSearch, symlinksIn } from '../../../base/files/search.ts';
import { walk } from '../../../base/files/tree.ts';
import type { FolderNode } from '../../../base/files/tree.ts';
import { findFences } from '../../../base/syntax/frontmatter.ts';
import { PORTABLE_FORMAT } from '../../../formats/common.ts';
import type { SkillPart } from '../../../layouts/parts.ts';
import { extensionNotAnObject } from '../../../load/manifest/rules.ts';
import { byteOrderMark, notUtf8 } from '../../../load/reading/path-rules.ts';
import { replaceWithCopy } from '../../../load/reading/symlinks.ts';
import type { Facts } from '../../../load/rules/inspection.ts';
import * as fieldRules from '../../../load/skills/field-rules.ts';
import { invalidYaml } from '../../../load/skills/frontmatter-rules.ts';
import { anyOf, factsOf } from '../../fact-tests.ts';
import { hasFact } from '../common.ts';
import type { ClientModel, FileJudge, Installed, Judge, Quirk } from '../model.ts';
import { isSound } from '../portable.ts';
import { credentialIn, SERVER } from './servers.ts';
import { MANIFEST_READER, READER, SERVER_READER, SKILL_READER, TASK_READER, WALKER } from './sources.ts';

const MOST_ENTRIES = 2000;
const MOST_BYTES = 50 * 2 ** 20;
const MOST_LEVELS = 16;

function isTooLarge(root: FolderNode): boolean {
  let [entries, bytes] = [0, 0];
  for (const [path, node] of walk(root)) {
    bytes += node.kind === 'file' ? sizeOf(node.content) : 0;
    if (++entries > MOST_ENTRIES || bytes > MOST_BYTES || path.split('/').length > MOST_LEVELS) return true;
  }
  return false;
}

const oddFilesIn = pathSearch((name, node) => name.includes('\\') || (node.kind === 'file' && node.irregular === true));

function hasTasks(plugin: Installed): boolean {
  const tasks = plugin.resolve('ai.nanoco.nanoclaw/tasks');
  return tasks.kind === 'folder' && [...tasks.node.children.keys()].some((name) => name.endsWith('.md'));
}

/** It reads bytes as they come, and its parsers take no mark. */
function textQuirks(evidence: string): Quirk<{ facts: Facts }>[] {
  return [
    {
      evidence,
      about: 'byte-order mark',
      says: 'cannot read a file that starts with a byte-order mark.',
      when: hasFact(factsOf(byteOrderMark)),
    },
    {
      evidence,
      about: 'not UTF-8',
      says: 'replaces bytes that are not UTF-8, and continues. Whether it can use the result is not known.',
      outcome: 'unknown',
      when: hasFact(factsOf(notUtf8)),
    },
  ];
}

function hasUntidyFence({ document }: SkillPart): boolean {
  const text = document?.text ?? '';
  const fences = findFences(text);
  if (fences.kind !== 'closed') return false;
  return !/^---\r?\n/.test(text) || !/^\n---(\r?\n)?$/.test(text.slice(fences.yamlEnd - 1, fences.bodyStart));
}

const SKILL: Judge<SkillPart> = {
  evidence: SKILL_READER,
  tolerates: anyOf(
    factsOf(fieldRules.invalidName),
    factsOf(fieldRules.nameMismatch),
    factsOf(fieldRules.descriptionTooLong),
    factsOf(fieldRules.compatibilityLength),
    factsOf(fieldRules.toolsNotText),
    factsOf(fieldRules.optionalNotText),
    factsOf(fieldRules.metadataNotAMap),
    factsOf(fieldRules.metadataNested),
  ),
  quirks: [
    ...textQuirks(SKILL_READER),
    {
      evidence: SKILL_READER,
      about: 'space after `---`',
      says: 'needs each `---` of the frontmatter to be followed directly by an ordinary line break.',
      hint: 'Remove any spaces after it.',
      when: hasUntidyFence,
    },
    {
      evidence: SKILL_READER,
      about: 'value is not a string',
      says: (name) => `needs ${name} to be a string that is not blank.`,
      hint: 'Put a number or a boolean in quotes.',
      when: ({ fields }) =>
        ['name', 'description'].find((name) => {
          const { value, text } = fields?.get(name) ?? {};
          return text && isScalar(value) && (typeof value.value !== 'string' || text.trim() === '');
        }),
    },
    {
      evidence: SKILL_READER,
      about: 'invalid YAML',
      says: 'tolerates an unknown tag or a control character in YAML. Whether the rest is valid is not known.',
      outcome: 'unknown',
      when: hasFact(
        factsOf(
          invalidYaml,
          (fault) =>
            fault.problem === 'control-character' ||
            (fault.problem === 'special-start' && fault.character === '!') ||
            (fault.problem === 'parser' && fault.code === 'TAG_RESOLVE_FAILED'),
        ),
      ),
    },
  ],
};

const ANY_EXTENSION = factsOf(extensionNotAnObject);

const MANIFEST: FileJudge = {
  evidence: MANIFEST_READER,
  tolerates: ANY_EXTENSION,
  quirks: [
    ...textQuirks(READER),
    {
      evidence: TASK_READER,
      about: 'scheduled tasks',
      says: 'refuses a whole plugin if one of its scheduled tasks is invalid. This tool does not check them.',
      outcome: 'unknown',
      when: (part) => isSound(part, ANY_EXTENSION) && hasTasks(part.plugin),
    },
  ],
};

export const NANOCLAW: ClientModel = {
  install: [
    {
      evidence: WALKER,
      about: 'symlink',
      says: (path) => `refuses a whole plugin that has a symlink anywhere, and ${path} is one.`,
      when: ({ plugin }) => symlinksIn(plugin.root)[0],
      fix: ({ plugin: { root } }) => replaceWithCopy(root, symlinksIn(root)[0] ?? ''),
    },
    {
      evidence: WALKER,
      about: 'too large',
      says: 'refuses a plugin with over 2,000 files and folders, over 50 MiB, or over 16 levels.',
      hint: 'It counts everything, even `.git` and `node_modules`.',
      when: ({ plugin }) => isTooLarge(plugin.root),
    },
    {
      evidence: WALKER,
      about: 'special file or name',
      says: (path) => `refuses a whole plugin with a special file or a backslash in a name, such as ${path}.`,
      when: ({ plugin }) => oddFilesIn(plugin.root)[0],
    },
    {
      evidence: SERVER_READER,
      about: 'likely secret',
      says: (name) => `refuses the whole plugin, since the value of ${name} in \`mcp.json\` starts like a credential.`,
      hint: 'Set the value to the word `placeholder`. NanoClaw users supply the real value.',
      when: ({ plugin }) => credentialIn(plugin),
    },
  ],
  layouts: [
    {
      manifest: 'plugin.json',
      isPortable: true,
      judge: MANIFEST,
      skills: {
        where: { evidence: SKILL_READER, says: 'looks only in the folders directly inside `skills/`.' },
        searches: PORTABLE_FORMAT.skillSearches,
        judge: SKILL,
      },
      servers: {
        where: { evidence: SERVER_READER, says: 'reads servers only from `mcp.json`.' },
        ...PORTABLE_FORMAT.servers,
        file: { quirks: textQuirks(SERVER_READER) },
        judge: SERVER,
      },
    },
  ],
  noLayout: { evidence: READER, says: 'needs a `plugin.json` at the top.' },
};
