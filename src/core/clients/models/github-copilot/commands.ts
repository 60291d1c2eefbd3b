// It reads a command as a skill that needs no frontmatter.
import { baseName } from '../../../base/files/tree.ts';
import { memoised } from '../../../base/memoised.ts';
import { findFences } from '../../../base/syntax/frontmatter.ts';
import type { SkillPart } from '../../../layouts/parts.ts';
import type { PromptPart } from '../../../layouts/prompts.ts';
import { notUtf8, symlinkAsText } from '../../../load/reading/path-rules.ts';
import { lateFrontmatter } from '../../../load/skills/frontmatter-rules.ts';
import { allBut, anyOf, factsOf } from '../../fact-tests.ts';
import { hasFact } from '../common.ts';
import * as file from './frontmatter.ts';
import type { PromptRules } from './paths.ts';
import { nameOf as skillNameOf } from './skill-file.ts';

const evidence = 'github-copilot/command-files';

const stemOf = ({ path }: PromptPart): string => baseName(path).replace(/\.md$/i, '');

/** A file is plain text to it if the frontmatter is unreadable and does not come first. A byte-order mark counts as text. */
function startsWithFence({ document }: PromptPart): boolean {
  return document !== undefined && !document.hasBom && /^\s*---/.test(document.text);
}

const skillNamesOf = memoised((skills: readonly SkillPart[]) => new Set(skills.map(skillNameOf).map(file.asListed)));

export const COMMANDS: PromptRules = {
  fileName: /\.md$/i,
  nameOf: (command) => file.asListed(file.declaredName(command) ?? stemOf(command)),
  judge: {
    quirks: [
      {
        ...file.INVALID_YAML,
        evidence,
        id: 'yaml',
        when(command) {
          if (!startsWithFence(command)) return false;
          const fault =
            file.INVALID_YAML.when(command) || hasFact(anyOf(file.MALFORMED, factsOf(lateFrontmatter)))(command);
          return fault ?? findFences(command.document?.text ?? '').kind !== 'closed';
        },
      },
      ...file.ANY_FILE,
      { ...file.notAString('a command'), evidence, id: 'string' },
      { ...file.notABoolean('a command', ['disable-model-invocation']), evidence, id: 'boolean' },
      {
        evidence,
        id: 'name',
        about: 'name not allowed',
        says: (name) => `skips a command whose file or \`name\` is called ${name}.`,
        hint: file.NAME_HINT,
        when(command) {
          const [stem, name] = [stemOf(command), file.declaredName(command)];
          if (!file.isAllowedName(stem)) return stem;
          return name !== undefined && !file.isAllowedName(name) && file.spotOf(command, 'name', name);
        },
      },
      { ...file.longDescription('a command'), evidence, id: 'description' },
      file.NOT_UTF8,
    ],
    tolerates: allBut(factsOf(notUtf8), factsOf(symlinkAsText)),
  },
  clashes: [
    {
      evidence,
      id: 'skill',
      about: 'same name as a skill',
      says: (name) => `drops the command ${name}, because a skill has the same name.`,
      hint: 'Rename the command, or remove it: users can run the skill by that name.',
      when: ({ name, skills }) => skillNamesOf(skills).has(name) && name,
    },
    {
      evidence,
      id: 'same-name',
      about: 'same name',
      says: (name) => `loads only the first command named ${name}.`,
      hint: 'Give each command a name of its own.',
      when: ({ name, earlier }) => earlier.has(name) && name,
    },
  ],
};
