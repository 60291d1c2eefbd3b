// What a marker asks for. It may come from a stranger's pull request, and a link hides what it holds from a reviewer.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Command, CommanderError } from 'commander';
import { Refusal } from '../../core/base/limits.ts';
import { formatCount } from '../../core/base/text/wording.ts';
import { clientManifestsIn, USUAL_CONFIG } from '../../core/formats/manifests.ts';
import { code } from '../../core/masking/quoting.ts';
import { checkoutAround, isInside } from '../../sources/node/checkout.ts';
import { readOnePlugin } from '../../sources/node/source.ts';
import type { OnePlugin } from '../../sources/node/source.ts';
import { refusingSystemErrors } from '../../sources/node/system-errors.ts';
import { withLinkOptions } from '../options.ts';
import type { LinkFlags } from '../options.ts';

const LONGEST_MARKER = 2000;

/**
 * The folder, then `link`'s options as `name=value`. They have no dashes, since VitePress and others show a comment that
 * holds `--` as text when it appears inside a line. Quotes keep a word together.
 */
export function readMarker(words: string): { folder: string; flags: LinkFlags } {
  if (words.length > LONGEST_MARKER || words.includes('\0'))
    throw new Refusal(
      `The marker is over ${formatCount(LONGEST_MARKER)} characters long, or contains a NUL character. Check that its comment is closed.`,
    );
  const [folder, ...options] = Array.from(words.matchAll(/(?:"[^"]*"|'[^']*'|\S)+/g), ([word]) =>
    word.replaceAll(/"([^"]*)"|'([^']*)'/g, '$1$2'),
  );
  if (!folder) throw new Refusal('The marker must name a folder.');
  const command = withLinkOptions(new Command())
    .helpOption(false)
    .exitOverride()
    .configureOutput({ writeErr: () => {} });
  const forms = command.options.map((option) => option.name() + (option.required ? '=' : ''));
  const unknown = options.find((word) => !forms.includes(word.replace(/=.*/s, '=')));
  if (unknown !== undefined)
    throw new Refusal(
      `A marker has no option ${code(unknown)}. These options can follow the folder, written without dashes: ${forms.join(', ')}`,
    );
  try {
    command.parse(
      options.map((word) => `--${word}`),
      { from: 'user' },
    );
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    throw new Refusal(error.message.replace(/^error: option '--/, "The marker’s option '"));
  }
  return { folder, flags: command.opts<LinkFlags>() };
}

/** Where the markers of a file may lead: the git checkout that it is in, or else the current folder. */
export function boundsFor(file: string): string {
  return checkoutAround(realpathSync(dirname(file)))?.top ?? realpathSync('.');
}

/** `from` and `bounds` are free of symlinks. */
export async function readMarkedPlugin(
  folder: string,
  { from, bounds, root }: { from: string; bounds: string; root: string | undefined },
): Promise<OnePlugin> {
  function inBounds(path: string): string {
    if (isInside(path, bounds)) return path;
    throw new Refusal(
      `${code(folder)} leads outside ${code(bounds)}. If you trust the marker, give --within a folder that contains it.`,
    );
  }
  const path = inBounds(resolve(from, folder));
  if (!existsSync(path))
    throw new Refusal(`There is no folder ${code(folder)}. The path in a marker is relative to the Markdown file.`);
  const plugin = await readOnePlugin(inBounds(refusingSystemErrors(() => realpathSync(path))), root);
  const { files } = plugin;
  const names = [...files.root.children.keys()];
  if (!names.some((name) => USUAL_CONFIG.test(name.toLowerCase()) || /^(skills|skill\.md)$/i.test(name)))
    if (clientManifestsIn(files.root).length === 0)
      throw new Refusal(`${code(folder)} is not a plugin: it has no manifest, \`mcp.json\` or skills.`);
  return plugin;
}
