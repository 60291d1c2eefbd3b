// What Claude Code tells the model: one list of commands and skills, within a limit, and one of agents.
import { isSeq } from 'yaml';
import { baseName, parentPath } from '../../../base/files/tree.ts';
import { groupBy } from '../../../base/group-by.ts';
import { memoised } from '../../../base/memoised.ts';
import { bodyOf } from '../../../base/syntax/frontmatter.ts';
import type { Offered, PromptItem, PromptModel } from '../prompt.ts';
import { frontmatterOf, scalarText } from './frontmatter.ts';

/** 1% of 1,000,000 tokens at three characters each, less what its own skills keep. */
const ROOM = 30_000 - 6314;
const LONGEST_DESCRIPTION = 1536;
const LONGEST_FIRST_LINE = 100;

const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\u3000-\u30FF\uAC00-\uD7A3\uFF01-\uFF60]/gu;

/** It counts the columns of a terminal. */
function widthOf(text: string): number {
  return /[^ -~]/.test(text) ? text.replaceAll(/\p{M}/gu, '').replaceAll(WIDE, '  ').length : text.length;
}

function textsOf(node: unknown): string[] {
  return (isSeq(node) ? node.items : [node]).flatMap((one) => scalarText(one) ?? []);
}

function firstLineOf({ kind, text }: Offered): string {
  const body = bodyOf(text);
  const line = (/\S.*/.exec(body)?.[0] ?? `Plugin ${kind}`).trim().replace(/^#+\s+/, '');
  return line.length > LONGEST_FIRST_LINE ? `${line.slice(0, LONGEST_FIRST_LINE - 3)}...` : line;
}

/** A skill or a command, before the others are known. A skill goes by the name of its folder. */
interface Line extends Pick<PromptItem, 'part' | 'description'> {
  /** The `name` in its frontmatter, which follows its own in brackets. */
  alias: string;
  absence?: 'hidden' | 'unlisted';
  /** How much of the description it shows if there is room, and what that takes. */
  shown: number;
  width: number;
}

const escaped = (text: string): string => text.replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function fieldReaderOf(part: Offered): (key: string) => unknown {
  return (key) => frontmatterOf(part).values?.get(key);
}

const lineOf = memoised((part: Offered): Line => {
  const field = fieldReaderOf(part);
  const own = part.described ?? scalarText(field('description'))?.trim();
  const when = textsOf(field('when_to_use')).join(',');
  const whole = when ? `${own || firstLineOf(part)} - ${when}` : (own ?? '');
  const description = whole.replaceAll(/[\p{Cc}\p{Cf}]+/gu, ' ');
  const isHidden = /^\s*(true|yes|on|1)\s*$/i.test(scalarText(field('disable-model-invocation')) ?? '');

  const sent = escaped(description);
  const kept = sent.length > LONGEST_DESCRIPTION ? sent.slice(0, LONGEST_DESCRIPTION - 1) : sent;
  const folder = part.kind === 'skill' && baseName(parentPath(part.path));
  const alias = scalarText(field('name')) ?? '';
  return {
    part: folder ? { ...part, name: folder.replaceAll(/[^\w-]/g, '-') } : part,
    description,
    alias: /\s/.test(alias) ? '' : alias,
    absence: isHidden ? 'hidden' : description ? undefined : 'unlisted',
    shown: kept === sent ? description.length : kept.replaceAll(/&[lg]t;/g, ' ').length,
    width: widthOf(`: ${kept}${kept === sent ? '' : '…'}`),
  };
});

/** Every name stays. Each description in turn stays too if it still fits, so a short one can follow one that was dropped. */
function skillItems(offered: readonly Offered[], prefix: string): PromptItem[] {
  const commands = offered.filter(({ kind }) => kind === 'command');
  const byFolder = [...groupBy(commands, ({ path }) => parentPath(path)).values()].flat();
  const lines = [...byFolder, ...offered.filter(({ kind }) => kind === 'skill')].map(lineOf);
  const taken = new Set(lines.map(({ part }) => prefix + part.name));
  const listed = new Set<string>();

  const named = lines.map((line) => {
    const { alias } = line;
    const { name } = line.part;
    const absence = line.absence ?? (listed.has(name) ? 'unlisted' : undefined);
    if (absence) return { line, absence, size: 0 };
    listed.add(name);
    const other = alias.startsWith(prefix) ? alias : prefix + name.slice(0, name.lastIndexOf(':') + 1) + alias;
    const brackets = alias && !taken.has(other) ? ` (${other})` : '';
    taken.add(other);
    return { line, size: widthOf(`- ${prefix}${name}${brackets}`) + 1 };
  });

  let left = named.reduce((room, { size }) => room - size, ROOM);
  return named.map(({ line: { part, description, shown, width }, absence, size }) => {
    if (absence) return { part, description, shown: absence, size, wholeSize: size };
    const wholeSize = size + width;
    if (width > left) return { part, description, shown: 0, size, wholeSize };
    left -= width;
    return { part, description, shown, size: wholeSize, wholeSize };
  });
}

function toolsInWords(field: (key: string) => unknown): string {
  const [allowed = [], denied = []] = ['tools', 'disallowedTools'].map((key) =>
    textsOf(field(key)).flatMap((text) => text.match(/(?:\([^()]*\)|[^\s,])+/g) ?? []),
  );
  if (allowed.length === 0 || allowed.includes('*'))
    return denied.length > 0 ? `All tools except ${denied.join(', ')}` : 'All tools';
  const without = new Set(denied);
  return allowed.filter((tool) => !without.has(tool)).join(', ') || 'None';
}

function agentItem(part: Offered, pluginName: string): PromptItem {
  const field = fieldReaderOf(part);
  const description =
    ['description', 'when_to_use', 'when-to-use'].map((key) => scalarText(field(key))?.trim()).find(Boolean) ?? '';
  const said = description || `Agent from ${pluginName} plugin`;
  const size = `- ${pluginName}:${part.name}: ${said} (Tools: ${toolsInWords(field)})\n`.length;
  return { part, description, shown: description.length, size, wholeSize: size };
}

export const LISTING: PromptModel = {
  evidence: 'prompts/claude-100-skills',
  basis:
    'The limit is for Claude Code’s default model, Opus 5.6, with a context of 1,000,000 tokens. It is 1% of the context, less what Claude Code’s own skills take, so with 200,000 tokens a plugin gets few descriptions or none. Users can raise it with `skillListingBudgetFraction`. Whatever the room, it leaves out a skill or a command with no description, and a skill that has a command’s name.',
  lists: (offered, { pluginName }) => [
    { title: 'Skills and commands', limit: ROOM, items: skillItems(offered, `${pluginName}:`) },
    {
      title: 'Agents',
      items: offered
        .filter(({ kind }) => kind === 'agent')
        .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
        .map((part) => agentItem(part, pluginName)),
    },
  ],
};
