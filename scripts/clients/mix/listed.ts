// The plugins of a generated repository, and what each entry says of its plugin.
import { posix } from 'node:path';
import { skillsAt } from '../../../src/content/clients/fixture.ts';
import { under } from '../../../src/content/clients/repositories/samples.ts';
import type { Fields } from '../../../src/content/samples.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import type { Dice } from './dice.ts';
import { pathTo } from './part.ts';
import { pluginOf } from './plugins.ts';

export interface Listed {
  /** From the top of the repository. */
  files: FileLiterals;
  /** `.` is the top. */
  folder: string;
  /** Without their `source`, whose form depends on the marketplace file. */
  entries: Fields[];
}

/** Moves a folder, a skill or a file out of the plugin, and leaves a symlink to it. */
function withSymlink(dice: Dice, files: FileLiterals, folder: string, store: string): FileLiterals {
  const paths = Object.keys(files);
  const movable = paths.flatMap((path) => [path, path.replace(/\/.*/, ''), path.split('/', 2).join('/')]);
  const moved = dice.pick(['README.md', ...movable]);
  const isMoved = (path: string): boolean => `${path}/`.startsWith(`${moved}/`);
  const target = posix.relative(posix.dirname(`/${folder}/${moved}`), `/${store}/${moved}`);
  const all = Object.entries(files).map(([path, file]) => [`${isMoved(path) ? store : folder}/${path}`, file] as const);
  return {
    ...Object.fromEntries(all),
    [`${folder}/${moved}`]: { link: dice.vary(target, 0.08, [`${target}-old`]) },
  };
}

function placed(dice: Dice, files: FileLiterals, folder: string, name: string): FileLiterals {
  if (folder === '.') return files;
  const store = `common/${name}`;
  return dice.vary(() => under(folder, files), 0.22, [
    () => withSymlink(dice, files, folder, store),
    () => withSymlink(dice, files, folder, store),
    () => withSymlink(dice, files, folder, store),
    () => ({ ...under(store, files), [folder]: { link: posix.relative(posix.dirname(`/${folder}`), `/${store}`) } }),
  ])();
}

/** What an entry declares, beside a manifest or in place of one. */
function componentsOf(dice: Dice, declared: () => Fields): Fields {
  const skills = dice.pick<unknown>([
    [pathTo(dice, 'more/audit')],
    pathTo(dice, 'more'),
    ['./more/audit', './more/lint'],
  ]);
  return dice.pick<() => Fields>([
    () => ({}),
    declared,
    declared,
    () => ({ skills }),
    () => ({ skills }),
    () => ({ mcpServers: { listed: { type: 'http', url: 'https://example.test/mcp' } } }),
    () => ({ hooks: { Stop: [{ hooks: [{ type: 'command', command: 'echo done' }] }] } }),
    () => ({ lspServers: { text: { command: 'text-server', extensionToLanguage: { '.txt': 'plaintext' } } } }),
  ])();
}

export function listedOf(dice: Dice, name: string, folder: string): Listed {
  const isBare = dice.chance(0.18);
  const plugin = pluginOf(dice, name, isBare ? [] : undefined);
  const declares = dice.chance(isBare ? 0.75 : 0.2);
  const entryOf = (entryName: string): Fields => ({
    name: entryName,
    ...(dice.chance(0.8) && { description: 'Helps a team ship.' }),
    ...(declares && componentsOf(dice, plugin.declared)),
    strict: dice.vary<unknown>(undefined, declares ? 0.6 : 0.06, [false, false, false, true]),
  });
  const first = dice.vary(name, 0.08, [
    `${name}-tools`,
    `${name}-tools`,
    name.toUpperCase(),
    `${name}.v2`,
    `My ${name}`,
  ]);
  const names = dice.chance(0.12) ? [first, dice.pick([`${name}-extra`, `${name}-extra`, first])] : [first];
  const files = { ...plugin.files, ...(declares && skillsAt('more/audit', 'more/lint')) };
  return { files: placed(dice, files, folder, name), folder, entries: names.map(entryOf) };
}
