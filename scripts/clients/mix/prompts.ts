// Skills, commands and agents: Markdown files with frontmatter.
import { under } from '../../../src/content/clients/repositories/samples.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import type { Dice } from './dice.ts';
import { pathTo } from './part.ts';
import type { Part } from './part.ts';

type Options = readonly [string, ...string[]];

interface PromptKind {
  folder: string;
  names: readonly string[];
  /** How many have a `name` field. */
  named: number;
  fields: Options;
  bodies: Options;
  /** Given a name: its usual path in the folder, and then others. */
  paths: (name: string) => readonly [string, ...Options];
}

const LONG_BODY = 'Check each step, and write down what you found.\n'.repeat(220);

const SKILLS: PromptKind = {
  folder: 'skills',
  names: ['plan', 'review', 'deploy', 'write-tests', 'triage'],
  named: 0.94,
  fields: [
    'license: MIT',
    'version: 1.0.0',
    'allowed-tools: Read Grep',
    'allowed-tools: [Read, Grep]',
    'argument-hint: [file]',
    'argument-hint: [file] [line]',
    'user-invocable: false',
    'disable-model-invocation: true',
    'context: fork',
    'metadata:\n  author: acme\n  version: 1.0',
    'tags:\n  - git\n  - ci',
  ],
  bodies: [LONG_BODY, '', 'Work on $ARGUMENTS.', 'Read [the steps](references/steps.md).'],
  paths: (name) => [
    `${name}/SKILL.md`,
    `team/${name}/SKILL.md`,
    `01-${name}/SKILL.md`,
    `${name}/skill.md`,
    `${name}.md`,
  ],
};

const COMMANDS: PromptKind = {
  folder: 'commands',
  // One is also the name of a skill.
  names: ['ship', 'tag-release', 'fix-issue', 'summarize', 'review'],
  named: 0.15,
  fields: [
    'argument-hint: <file>',
    'argument-hint: "[file]"',
    'argument-hint: [file]',
    'argument-hint: [file] [line]',
    'argument-hint: "<file>" [--all]',
    'allowed-tools: Bash(git status:*), Read',
    'allowed-tools: ["Read", "Grep"]',
    'disable-model-invocation: true',
    'model: haiku',
    'tags: [git, ci]',
  ],
  bodies: [LONG_BODY, '', 'Work on $ARGUMENTS.', 'Compare $1 with $2.', 'Status: !`echo clean`', 'Read @README.md.'],
  paths: (name) => [`${name}.md`, `git/${name}.md`, `${name}.prompt.md`, `${name}_all.md`, `${name}.txt`],
};

const AGENTS: PromptKind = {
  folder: 'agents',
  names: ['critic', 'architect', 'test-runner', 'docs-writer'],
  named: 0.88,
  fields: [
    'model: sonnet',
    'model: inherit',
    'color: green',
    'tools: Read, Glob, Grep',
    'tools: ["read", "search"]',
    'tools: []',
    'tools: *',
    'tools:',
    'skills: plan',
    'user-invocable: false',
    'disable-model-invocation: true',
    'permissionMode: plan',
  ],
  bodies: [LONG_BODY, '', '# Role\n\nYou review changes.\n\n---\n\nBe brief.'],
  paths: (name) => [`${name}.md`, `${name}.agent.md`, `${name}.agent.md`, `team/${name}.md`, `${name}/AGENT.md`],
};

function promptText(dice: Dice, kind: PromptKind, name: string): string {
  const otherNames: Options = [`${name}-helper`, `My ${name}`, `acme:${name}`, `${name}_v2`, `"${name}"`, 'helper'];
  const description = dice.vary(`description: Helps with ${name}.`, 0.3, [
    `description: Use when: the user asks for ${name}.`,
    `description: "Use when: the user asks for ${name}."`,
    `description: Helps with ${name}. Examples:\\n<example>\\nuser: "Do it"\\n</example>`,
    `description: Helps with ${name}.\n\n<example>\nuser: "Do it"\n</example>`,
    `description: >\n  Helps with\n  ${name}.`,
    `description: |\n  Helps with ${name}.\n  Example: do it.`,
    `description: [Beta] Helps with ${name}.`,
    `description: ${`Helps with ${name}. `.repeat(70).trim()}`,
    'description:',
    '',
  ]);
  const lines = [
    dice.chance(kind.named) ? `name: ${dice.vary(name, 0.15, otherNames)}` : '',
    description,
    ...(dice.chance(0.6) ? dice.some(kind.fields, 2) : []),
  ];
  const head = lines.filter(Boolean).join('\n');
  const body = `${dice.vary('Do the task, and say what you did.', 0.35, kind.bodies)}\n`;
  const text = `---\n${head}\n---\n\n${body}`;
  return dice.vary(text, 0.14, [
    `# ${name}\n\n${body}`,
    text.replaceAll('\n', '\r\n'),
    `\uFEFF${text}`,
    `\n${text}`,
    `<!-- Copyright Acme -->\n${text}`,
    `---\n${head}\n\n${body}`,
  ]);
}

function promptsOf(dice: Dice, kind: PromptKind): Part {
  const { folder } = kind;
  const texts = dice.some(kind.names, 4).map((name): [string, string] => {
    const [usual, ...others] = kind.paths(name);
    return [dice.vary(usual, 0.2, others), promptText(dice, kind, name)];
  });
  const inside = (entries: typeof texts): FileLiterals => Object.fromEntries(entries);
  const all = inside(dice.chance(0.08) ? [...texts, ['README.md', '# What is here\n']] : texts);
  const [first, rest] = [texts.slice(0, 1), texts.slice(1)];
  const listed = (parent: string, entries: typeof texts): string[] =>
    entries.map(([path]) => pathTo(dice, `${parent}/${path.replace(/\/SKILL\.md$/, '')}`));
  // Claude Code's documentation has agents listed file by file.
  const named = (parent: string, entries: typeof texts): unknown =>
    kind === AGENTS && dice.chance(0.8)
      ? listed(parent, entries)
      : dice.pick<unknown>([pathTo(dice, parent), `./${parent}/`, [pathTo(dice, parent)]]);
  const split = { ...under(`extra/${folder}`, inside(first)), ...under(folder, inside(rest)) };
  const symlinks = first.map(([path]) => path.replace(/\/.*/, '')).filter((top) => top !== 'team' && top !== 'git');

  return dice.vary((): Part => ({ files: under(folder, all) }), 0.45, [
    () => ({ files: under(folder, all), declared: named(folder, texts) }),
    () => ({ files: under(folder, all), declared: named(folder, texts) }),
    () => ({ files: under(folder, all), declared: listed(folder, texts) }),
    () => ({ files: under(folder, all), declared: listed(folder, first) }),
    () => ({ files: under(folder, all), declared: [] }),
    () => ({ files: under(`.claude/${folder}`, all), declared: named(`.claude/${folder}`, texts) }),
    () => ({ files: split, declared: named(`extra/${folder}`, first) }),
    () => ({ files: split, declared: [...listed(`extra/${folder}`, first), ...listed(folder, rest)] }),
    () => ({ files: { ...under(`shared/${folder}`, all), [folder]: { link: `shared/${folder}` } } }),
    () => {
      const links = symlinks.map((top) => [`${folder}/${top}`, { link: `../extra/${folder}/${top}` }] as const);
      return { files: { ...split, ...Object.fromEntries(links) } };
    },
    () => ({ files: under(dice.pick([`.claude-plugin/${folder}`, `.github/${folder}`, folder.slice(0, -1)]), all) }),
  ])();
}

export const skillsOf = (dice: Dice): Part => promptsOf(dice, SKILLS);
export const commandsOf = (dice: Dice): Part => promptsOf(dice, COMMANDS);
export const agentsOf = (dice: Dice): Part => promptsOf(dice, AGENTS);
