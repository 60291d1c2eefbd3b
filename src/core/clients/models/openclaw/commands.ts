// OpenClaw has commands only in a plugin that it reads as Claude Code's.
import { hasMoreBytes } from '../../../base/files/content.ts';
import { isWithin } from '../../../base/files/tree.ts';
import { findFences } from '../../../base/syntax/frontmatter.ts';
import { CLAUDE_MANIFEST } from '../../../formats/claude-code.ts';
import type { PromptPart } from '../../../layouts/prompts.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import { replaceWithCopy } from '../../../load/reading/symlinks.ts';
import type { Trait } from '../../trait.ts';
import type { Opened, PromptReader } from '../model.ts';
import { leavingPath, looseness, NOT_UTF8, pathsIn } from './reading.ts';

function partsOf({ document }: PromptPart): { head: string; body: string } {
  const text = document?.text ?? '';
  const fences = findFences(text);
  if (fences.kind !== 'closed') return { head: '', body: text };
  return { head: text.slice(0, fences.yamlEnd), body: text.slice(fences.bodyStart) };
}

/** Where the YAML is invalid, it takes what is written on the key's line. */
function fieldOf(prompt: PromptPart, key: string): string {
  const line = new RegExp(`^${key}:(.*)`, 'm').exec(partsOf(prompt).head)?.[1] ?? '';
  return (prompt.fields?.get(key)?.text ?? line.trim().replace(/^(["'])(.*)\1$/, '$2')).trim();
}

function nameOf(prompt: PromptPart): string {
  return fieldOf(prompt, 'name') || prompt.inner.slice(0, -'.md'.length).replaceAll('/', ':');
}

function slashNameOf(name: string): string {
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? ['skill'];
  return words.join('_').slice(0, 32);
}

/** With any symlink that leaves the plugin, so that the loss is named. */
function foldersOf({ plugin }: Pick<Opened, 'plugin'>, paths: string[]): string[] {
  return paths
    .flatMap((path) => normalPath(path) ?? [])
    .filter((path) => /folder|escapes/.test(plugin.resolve(path).kind));
}

export const CLAUDE_COMMANDS: PromptReader = {
  where: {
    evidence: 'openclaw/commands',
    says: 'looks for commands in `commands/`, and in the folders that Claude Code’s manifest names. It skips hidden files, and a path to a single file.',
    hint: 'Put it in `commands/`, with a name that does not start with a dot.',
  },
  searches: async (opened) => {
    const named = (await looseness(opened.plugin, CLAUDE_MANIFEST)) ? [] : pathsIn(opened.manifest, 'commands');
    return foldersOf(opened, ['commands', ...named]).map((path) => ({
      path,
      depth: Infinity,
      fileName: /\.md$/i,
      passesOver: (name) => name.startsWith('.'),
    }));
  },
  misses: [
    leavingPath('commands'),
    {
      evidence: 'openclaw/loose-commands',
      about: 'manifest not strict JSON',
      says: 'ignores the manifest’s `commands` when the manifest has a comment, a trailing comma or a byte-order mark.',
      hint: 'Write the manifest as strict JSON.',
      when: (part) =>
        foldersOf(part, pathsIn(part.json?.root, 'commands')).some((path) => !isWithin(path, 'commands')) &&
        looseness(part.plugin, part.path),
    },
  ],
  nameOf,
  judge: {
    staysInside: true,
    tolerates: () => true,
    quirks: [
      {
        evidence: 'openclaw/commands',
        id: 'symlink',
        about: 'symlink',
        says: 'follows no symlink inside a folder of commands.',
        hint: 'Replace the symlink with the real file or folder.',
        when: ({ plugin, path, search }) => {
          const symlink = plugin.resolve(path).symlinks[plugin.resolve(search.path).symlinks.length];
          return symlink && { location: { path: symlink }, fixes: [replaceWithCopy(plugin.root, symlink)] };
        },
      },
      NOT_UTF8,
      {
        evidence: 'claude-code/large-command',
        about: 'too large',
        says: 'skips a command of over 1 MiB.',
        hint: 'Move the details to another file.',
        when: ({ document }) => document && hasMoreBytes(document.text, 1024 * 1024),
      },
      {
        evidence: 'openclaw/commands',
        id: 'empty',
        about: 'no text',
        says: 'skips a command that has no text, apart from its frontmatter.',
        hint: 'Write what the agent should do.',
        when: (prompt) => prompt.document && partsOf(prompt).body.trim() === '',
      },
      {
        evidence: 'openclaw/commands',
        id: 'not-invocable',
        about: 'not user-invocable',
        says: 'skips a command whose `user-invocable` is false, so the agent cannot use it either.',
        hint: 'Remove that field, or make this a skill.',
        when: (prompt) => /^(false|no|off|0)$/i.test(fieldOf(prompt, 'user-invocable')),
      },
      {
        evidence: 'openclaw/commands',
        id: 'renamed',
        about: 'other name',
        outcome: 'remark',
        says: (name) => `offers this command as ${name}, and adds a number if that name is taken.`,
        hint: 'Its command names have at most 32 letters, digits and underscores.',
        when: ({ name }) => slashNameOf(name) !== name.toLowerCase() && `/${slashNameOf(name)}`,
      },
    ],
  },
};

/** In every other layout. It has the kind, so a command that it does not look for is a loss. */
export function noCommands(where: Trait): PromptReader {
  return { where, searches: () => [], nameOf, judge: {} };
}
