// The options that several commands have, or that a marker in Markdown may carry.
import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import { CLIENTS } from '../core/clients/profiles.ts';
import { READINGS } from '../core/clients/readings.ts';
import { DEPTHS } from '../sources/link/choice.ts';
import type { LinkOptions } from '../sources/node/create-link.ts';

export function rootOption(): Option {
  return new Option('--root <folder>', 'the plugin’s folder, if there are several plugins');
}

export function withLoadOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--client <id>', 'show what this client loads (default: full, which is the specification)').choices(
        CLIENTS.map(({ id }) => id),
      ),
    )
    .addOption(
      new Option('--reading <reading>', 'how strictly a generic client checks skills (default: spec)').choices(
        READINGS,
      ),
    )
    .option('--draft', 'preview a plugin that is written for the 1.1.0 draft');
}

function parseBase(text: string): string {
  if (!/^https?:\/\/[^#]+$/.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('Use a full address, with no # in it.');
  return new URL(text).href;
}

function parsePlace(text: string): LinkOptions['open'] {
  const [, path, line] = /^(.+?)(?::(\d+))?$/.exec(text) ?? [];
  return path === undefined ? undefined : { path, line: line === undefined ? undefined : Number(line) };
}

export type LinkFlags = Partial<LinkOptions> & { root?: string };

export function withLinkOptions(command: Command): Command {
  return withLoadOptions(command)
    .option('--base <url>', 'where the playground is hosted; it may end in ?embed', parseBase)
    .addOption(
      new Option(
        '--depth <depth>',
        'how much of each file the link contains (default: loader, or frontmatter if that is too long)',
      ).choices(DEPTHS),
    )
    .option('--unmasked', 'do not mask any value; credential files such as .env are still left out')
    .option('--open <file[:line]>', 'the file to show first', parsePlace)
    .addOption(rootOption());
}
