// The hosts that a command or a request names.
import type { Fetch } from '../../base/syntax/launchers.ts';
import type { Action, Setting } from '../../layouts/actions.ts';
import { nameOfArgument } from '../../masking/likely.ts';

const SCHEME = /([a-z][a-z\d+.-]{0,30}):\/\//i;
const LOCAL_SCHEME = /(^|\+)(file|unix|npipe|sqlite3?|duckdb)(\+|$)/i;
// A password may hold a `/`, but a port does not start one.
const USER = /^(?:[^\s/?#\\"']{0,1000}|[^\s/?#\\:"']{0,200}:(?!\d*[/?#,])[^\s"']{0,1000})@/;
const HOST = String.raw`(?:\[[\da-f:.]{2,45}\]|(?:\$\{[^{}]{1,200}\}|[\p{L}\p{M}\p{N}$%_.-]){1,300})`;
/** A database's address may list several. */
const HOSTS = new RegExp(String.raw`(?:^|(?::\d{1,5})?,)(${HOST})`, 'giuy');
const DOMAIN = String.raw`(?:[a-z\d-]{1,63}\.){1,10}[a-z\d-]{1,63}`;
const WITHOUT_SCHEME = [
  String.raw`(?<![\w/:.-])git@(${DOMAIN}):`,
  String.raw`\b(?:curl|wget)(?: -\S{1,100}){0,20} ["']?(${DOMAIN})(?::\d+)?/`,
].map((pattern) => new RegExp(pattern, 'gi'));
const BARE = new RegExp(String.raw`^(${DOMAIN}|localhost)(?::\d+)?$`, 'i');
/** An image in a registry, or a Go module. */
const BEFORE_PATH = new RegExp(String.raw`^(${DOMAIN})(?::\d+)?/`, 'i');
const ADDRESS_NAME = /(host(name)?|endpoint|ur[il])$/i;
const VARIABLE = /^\$(?!\{?\w*PLUGIN_)(\{[^{}]{1,200}\}|\w{1,200})/;
const FORGES = new Map([
  ['github', 'github.com'],
  ['gitlab', 'gitlab.com'],
  ['bitbucket', 'bitbucket.org'],
]);

function normal(host: string): string {
  if (host.includes('$')) return host;
  // This spells out a name that only looks like another.
  return URL.canParse(`https://${host}`) ? new URL(`https://${host}`).hostname.replace(/\.$/, '') : host;
}

function hostsInText(text: string): string[] {
  const [, ...pieces] = text.split(SCHEME);
  const inAddresses = pieces.flatMap((rest, index) => {
    if (index % 2 === 0 || LOCAL_SCHEME.test(pieces[index - 1] ?? '')) return [];
    return Array.from(rest.replace(USER, '').matchAll(HOSTS), ([, host = '']) => host);
  });
  return [
    ...inAddresses,
    ...WITHOUT_SCHEME.flatMap((form) => Array.from(text.matchAll(form), ([, host = '']) => host)),
  ];
}

/** A setting whose name says that it is an address may also hold a bare host, or a variable that stands for one. */
function hostsInSetting({ name, value }: Setting): string[] {
  const [, flag = name, rest = value] = /^([\w-]{1,100})=(.*)$/.exec(value) ?? [];
  const hosts = hostsInText(value);
  if (hosts.length > 0 || !ADDRESS_NAME.test(flag)) return hosts;
  const host = BARE.exec(rest)?.[1] ?? VARIABLE.exec(rest)?.[0];
  return host === undefined ? [] : [host];
}

function settingsOf(does: Action['does']): Setting[] {
  if ('prompt' in does) return [];
  if ('url' in does) return [{ name: 'host', value: does.url }];
  const { command, args, env } = does;
  const named = args.map((value, index) => ({ name: nameOfArgument(args[index - 1], value), value }));
  return [{ name: '', value: command }, ...named, ...env];
}

/** Without ports. A host that is set by a variable is given as that variable. */
export function hostsOf({ does, extras }: Pick<Action, 'does' | 'extras'>, fetches: readonly Fetch[]): string[] {
  const named = [...settingsOf(does), ...extras].flatMap(hostsInSetting);
  const sources = fetches.flatMap(
    ({ target }) => BEFORE_PATH.exec(target)?.[1] ?? FORGES.get(/^(\w+):\S+\//.exec(target)?.[1] ?? '') ?? [],
  );
  return [...new Set([...named, ...sources].map(normal))].filter((host) => /[\p{L}\p{N}]/u.test(host));
}
