// The fix for a command that a client does not load: it becomes a skill, which every client loads and users can call too.
import { resolvePath } from '../../base/files/resolve.ts';
import { baseName, isWithin, joinPath, nodeAt, parentPath } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { groupBy, lastOfEach } from '../../base/group-by.ts';
import { memoised } from '../../base/memoised.ts';
import { oneOrMany, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import type { Location } from '../../base/text/location.ts';
import { SKILL_AS_COMMAND } from '../../formats/claude-code.ts';
import { CODEX_SKILL_SETTINGS } from '../../formats/codex.ts';
import { COPILOT_FOLDER } from '../../formats/github-copilot.ts';
import { manifestsOf } from '../../layouts/manifest.ts';
import { marketplacesAround } from '../../layouts/marketplaces.ts';
import type { Parts } from '../../layouts/parts.ts';
import type { PromptPart } from '../../layouts/prompts.ts';
import { normalPath } from '../../layouts/skill-search.ts';
import { readSyncRecord } from '../../layouts/sync-record.ts';
import { splice } from '../../load/fixes/fix.ts';
import type { Change, Fix } from '../../load/fixes/fix.ts';
import { removeMember, replaceNode } from '../../load/fixes/json-changes.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { skillTextOf } from '../../load/skills/from-command.ts';
import type { SkillText } from '../../load/skills/from-command.ts';
import { code } from '../../masking/quoting.ts';
import { keepsEveryLetter, nameFault, normaliseName } from '../../spec/names.ts';
import { hashOf } from '../copies/copy.ts';

/** `location` is the file that the author wrote, and no client's copy of it. */
export type CommandFix = Fix & { location: Location };

const textsOf = memoised((_command: TextDocument) => new Map<string, SkillText | undefined>());

function skillFor(command: TextDocument, name: string): SkillText | undefined {
  const texts = textsOf(command);
  if (!texts.has(name)) texts.set(name, skillTextOf(command.text, name));
  return texts.get(name);
}

/** Every manifest and marketplace entry that may list commands. */
async function listsOf(parts: Parts): Promise<JsonFile[]> {
  const manifests = await manifestsOf(parts.files, parts);
  const entries = (await marketplacesAround(parts.files)).flatMap(({ own }) => own);
  return [...manifests, ...entries].map(({ json }) => json);
}

/** The copies that Convert or `sync` wrote, and nobody has edited. */
async function untouchedCopiesIn(files: Files): Promise<Set<string>> {
  const paths = new Set<string>();
  for (const [path, { hash }] of (await readSyncRecord(files))?.copies ?? []) {
    const node = isWithin(path, `${COPILOT_FOLDER}/commands`) ? nodeAt(files.root, path) : undefined;
    if (node?.kind === 'file' && (await hashOf(files, node)) === hash) paths.add(path);
  }
  return paths;
}

/** A list of commands must not follow the file to `skills/`, where a client would take it for a command again. */
function unlisted({ document, root }: JsonFile, paths: readonly string[]): Change[] {
  const field = valueOf(root, 'commands');
  const item = field && oneOrMany(field).find((one) => paths.includes(normalPath(textOf(one) ?? '..') ?? '..'));
  if (!item) return [];
  // With no list at all, a client would load what else is in `commands/`.
  return item === field ? [replaceNode(document, item, '[]')] : removeMember(document, { property: item });
}

/**
 * Given the commands that any client finds, and the names that clients know the skills by. It gives the fix for each command that can
 * have one, by the command's name.
 */
export async function commandsToSkills(
  parts: Parts,
  commands: readonly PromptPart[],
  skillNames: ReadonlySet<string>,
): Promise<Map<string, CommandFix>> {
  const { root } = parts;
  const fixes = new Map<string, CommandFix>();
  if ((nodeAt(root, 'skills')?.kind ?? 'folder') !== 'folder') return fixes;
  const [lists, generated] = [await listsOf(parts), await untouchedCopiesIn(parts.files)];
  const byName = groupBy(
    lastOfEach(commands, ({ path }) => path),
    ({ facts }) => facts.subject.name,
  );

  /** The command's own name, as far as a skill may have it and no other part does. */
  function nameFor(own: string): string | undefined {
    const name = normaliseName(own, 'skill');
    const isFree = (one: string): boolean =>
      !skillNames.has(one) && !nodeAt(root, `skills/${one}`) && (one === own || !byName.has(one));
    if (!keepsEveryLetter(own, name)) return undefined;
    return [name, `${name}-command`].find((one) => !nameFault(one, 'skill') && isFree(one));
  }

  function fixFor(key: string, files: readonly PromptPart[]): CommandFix | undefined {
    const isReal = ({ path }: PromptPart): boolean => resolvePath(root, path).symlinks.length === 0;
    const real = files.filter(isReal);
    const command = real.find(({ path }) => !isWithin(path, COPILOT_FOLDER)) ?? real[0];
    // A manifest that names a command may say more about it, which the skill would lose.
    if (!command?.document || command.search.name !== undefined || /^readme$/i.test(baseName(key))) return undefined;
    const { path, document } = command;
    const isFolder = SKILL_AS_COMMAND.test(baseName(path));
    if (isFolder && (baseName(path) !== 'SKILL.md' || !key.includes('/'))) return undefined;
    const own = isFolder ? parentPath(key) : key;
    const name = nameFor(own);
    const skill = name === undefined ? undefined : skillFor(document, name);
    if (name === undefined || !skill) return undefined;
    const others = files.filter((one) => one !== command && (isReal(one) || nodeAt(root, one.path)?.kind === 'link'));
    // The skill would hide a version of the command that the author wrote for one client.
    if (others.some((one) => one.document?.text !== document.text && !generated.has(one.path))) return undefined;
    const copies = others.map((one) => one.path);
    const folder = joinPath('skills', name);
    const move = isFolder ? { from: parentPath(path), to: folder } : { from: path, to: `${folder}/SKILL.md` };
    const { path: settings, userOnly } = CODEX_SKILL_SETTINGS;
    const home = parentPath(move.from);
    const homeNode = nodeAt(root, home);
    const [first, second] = homeNode?.kind === 'folder' ? homeNode.children.keys() : [];
    return {
      location: command.facts.location,
      // Of a folder's commands, one waits for the others. It then finds the folder empty, and takes it off the lists.
      takes: [first, second].includes(baseName(move.from)) ? `${home}:last` : undefined,
      label: `Turn it into ${name === own ? 'a skill' : `a skill named ${code(name)}`}`,
      safe: false,
      choice: 'command-to-skill',
      changes: () => [
        splice(document, { start: 0, end: document.text.length }, skill.text),
        ...(document.hasBom ? [{ op: 'drop-bom', document } as const] : []),
        ...lists.flatMap((list) =>
          unlisted(list, [move.from, path, ...copies, ...(second === undefined ? [home] : [])]),
        ),
        ...copies.map((copy): Change => ({ op: 'remove', path: copy })),
        { op: 'move', ...move },
        ...(skill.isUserOnly && !nodeAt(root, joinPath(move.from, settings))
          ? [{ op: 'write', path: joinPath(folder, settings), content: { text: userOnly } } as const]
          : []),
      ],
    };
  }

  for (const [key, files] of byName) {
    const fix = fixFor(key, files);
    if (fix) fixes.set(key, fix);
  }
  return fixes;
}
