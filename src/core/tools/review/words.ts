// The review in words, for the page and the command line alike.
import { groupBy } from '../../base/group-by.ts';
import type { Pin } from '../../base/syntax/launchers.ts';
import type { Location } from '../../base/text/location.ts';
import { asCode, capitalised, counted, formatCount, listed, listedUpTo, visible } from '../../base/text/wording.ts';
import { isModelled } from '../../clients/profile.ts';
import { findClient, FULL_CLIENT, NAMED_CLIENTS } from '../../clients/profiles.ts';
import type { IntendedClient } from '../../layouts/declarations.ts';
import type { Mention } from './code.ts';
import type { Loader } from './loaders.ts';
import type { Doubt } from './origin.ts';
import type { Host, Process, Review, ReviewRow } from './review.ts';

/**
 * In `sentence` and `text`, backticks mark code. `was` is the code in an earlier release, and `at` is its place. An empty
 * `term` continues the one above. All is safe to print.
 */
export type Detail = { term: string } & (
  | { text: string }
  | { code: string[]; was?: string[]; at?: Location }
  | { places: Location[] }
);

export interface Item {
  name?: string;
  kind?: string;
  tag?: { word: string; isWarning: boolean };
  sentence?: string;
  /** The plugin's own prose. */
  quote?: string;
  details: Detail[];
}

export interface Section {
  id: 'unread' | 'processes' | 'hosts' | 'installs' | 'otherHooks' | 'scripts' | 'tools' | 'secrets';
  title: string;
  /** The count, or the word for none. */
  tally: string;
  note: string;
  /** What the list may lack. It is shown even when the list is empty. */
  limits?: Detail[];
  items: Item[];
}

export const PREFACE =
  'Agent Plugins 1.0.0 has no permission model. This review lists what the plugin declares, for every client. Its code and its instructions to the model can do more.';

// Far beyond any real command line. What is cut is marked as such.
const LONGEST_SHOWN = 20_000;
const MOST_LINES = 200;

const MODELLED = new Set(NAMED_CLIENTS.filter(isModelled).map(({ label }) => label));

const KINDS: Record<ReviewRow['kind'], string> = {
  server: 'MCP server',
  lsp: 'language server',
  monitor: 'monitor',
  hook: 'hook',
  helper: 'helper command',
  'inline-shell': 'inline shell',
  bin: 'program in bin/',
  extension: 'extension',
  module: 'module of hooks',
  install: 'install command',
  bundle: 'MCP bundle',
  'remote-agent': 'remote agent',
  'new-source': 'new source of updates',
  skill: 'skill',
  command: 'command',
  agent: 'agent',
  setting: 'setting',
};

const UNREAD: Record<Review['unread'][number]['reason'], string> = {
  symlinks:
    'A browser skips symlinks when it opens a folder, so their targets were not read. Open a zip to include them.',
  'long-code':
    'This script is too large, or mentions too much, for all of its hosts and install commands to be listed.',
  missing: 'The plugin refers to a file that it does not contain.',
  outside: 'This path or URL points outside the plugin.',
  withheld: 'The share link left out all or part of this file.',
  'too-large': 'This file is too large for this tool to read.',
  unreadable:
    'This file is empty, is nested too deeply for this tool, or is not valid JSON, TOML, YAML or text. A client may still be able to read some of it.',
  frontmatter:
    'This frontmatter is not valid YAML, or is over a limit of this tool. It may declare hooks, servers or tools.',
  'unknown-form': 'This declares a hook or a server in a form that this tool does not recognise.',
  apps: 'Apps are listed only by id, so we could not tell which hosts they contact.',
  bundle: 'This names an MCP bundle. A client unpacks it and starts the server in it, which we did not read.',
  'client-code': 'This contains or refers to code that a client may run inside its own process.',
  'client-folder': 'This folder belongs to one client. Only its servers, hooks, skills, commands and agents were read.',
  'other-plugins': 'This lists other plugins, which are not part of this review. Review each one separately.',
};

const DOUBTS: Record<Doubt, string> = {
  arguments: 'We could not tell everything that it runs or downloads with these arguments.',
  dependencies: 'It also installs the dependencies of the project or script, and we could not tell what they are.',
  shell: 'This is a shell command, and we could not tell everything that it runs.',
  'inline-code': 'The code is on the command line, and we could not tell what it does.',
  variable: 'What it runs depends on a variable.',
  missing: 'It refers to a file that is not in the plugin.',
};

/** The loosest first. */
const PINS: [pin: Pin, word: string, sentence: string][] = [
  ['none', 'Fetched, unpinned', 'No exact version is named, so what runs can change without the plugin changing.'],
  ['tag', 'Fetched, by tag', 'Its publisher can point that tag at different code.'],
  ['exact', 'Fetched, pinned', 'That is one exact version.'],
];

function shown(text: string): string {
  return visible(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}… (cut short)` : text);
}

function codeDetail(term: string, lines: readonly string[]): Detail[] {
  const more = lines.length > MOST_LINES ? [`… and ${counted(lines.length - MOST_LINES, 'more line')}`] : [];
  return lines.length === 0 ? [] : [{ term, code: [...lines.slice(0, MOST_LINES).map(shown), ...more] }];
}

function clientsInWords(loaders: readonly Loader[]): string {
  const clients = loaders.flatMap(({ id }) => findClient(id) ?? []);
  const labels = (kind: string): string[] =>
    NAMED_CLIENTS.filter((one) => clients.includes(one) && one.basis?.kind === kind).map(({ label }) => label);
  if (clients.filter(isModelled).length === MODELLED.size) return 'Every client that we ran or whose source we read';
  const [ran, read] = [labels('ran'), labels('source')];
  return [
    ...(ran.length > 0 ? [listed(ran)] : []),
    ...(read.length > 0 ? [`${listed(read)} (read from source)`] : []),
    ...(clients.includes(FULL_CLIENT) ? ['any client that follows the specification'] : []),
  ].join('; ');
}

function intendedInWords({ via, client }: IntendedClient): string {
  const owners = NAMED_CLIENTS.filter(({ namespace, isHearsay }) => namespace === via && !isHearsay);
  return client ?? (owners.length > 0 ? listed(owners.map(({ label }) => label)) : `clients that read ${asCode(via)}`);
}

/** One line for each reason. */
function loadersInWords(loaders: readonly Loader[]): string[] {
  return Array.from(
    new Set(loaders.map(({ why }) => why)),
    (why) => clientsInWords(loaders.filter((one) => one.why === why)) + (why ? `: ${why}` : ''),
  );
}

/** A model tells whether a server, a hook or a command’s shell text runs. Of a skill it tells only that it loads, not that its hooks or shell text run. */
function whoRuns({ kind, clients, isInSkill, writtenFor, places }: ReviewRow): Detail[] {
  const isOwn = kind !== 'skill' && !isInSkill;
  const terms: Record<Loader['status'], string> = {
    loads: isOwn ? 'Runs in' : 'Skill loads in',
    unknown: 'Unknown for',
    'cannot-start': 'Cannot start in',
    skips: 'Skipped by',
  };
  const byModels = Object.entries(terms).flatMap(([status, term]) =>
    loadersInWords(clients?.filter((one) => one.status === status) ?? []).map((text) => ({ term, text })),
  );
  const isAnswered = isOwn && byModels.length > 0;
  if (clients?.length === 0)
    byModels.push({ term: terms.loads, text: 'None of the clients that we ran or whose source we read' });
  // Where the models answer, the layout adds only the clients that have none.
  const meant = writtenFor.filter(({ client }) => !isAnswered || (client !== undefined && !MODELLED.has(client)));
  const text = `${listed(meant.map(intendedInWords))} (judging by where it is declared)`;
  const byLayout = meant.length > 0 ? [{ term: 'Written for', text }] : [];
  return [...(isAnswered ? [...byModels, ...byLayout] : [...byLayout, ...byModels]), { term: 'Declared in', places }];
}

function itemOf(row: ReviewRow, details: Detail[]): Item {
  return { name: shown(row.name), kind: KINDS[row.kind], details: [...details, ...whoRuns(row)] };
}

function originInWords({ kind, origin, code, fetches, doubt }: Process): Pick<Item, 'tag' | 'sentence'> {
  const groups = PINS.flatMap(([pin, word, sentence]) => {
    const targets = fetches.filter((one) => one.pin === pin).map(({ target }) => asCode(target));
    return targets.length > 0 ? { pin, word, text: `It downloads ${listed(targets)}. ${sentence}` } : [];
  });
  const [loosest] = groups;
  const sentences = groups.map(({ text }) => text);
  if (code.length > 0)
    sentences.unshift(
      kind === 'bin'
        ? 'The agent can run it by name, because `bin/` is on its `PATH`.'
        : `It runs the plugin’s ${listed(code.map(({ path }) => asCode(path)))}.`,
    );
  if (doubt) sentences.push(DOUBTS[doubt]);
  else if (origin === 'machine') sentences.push('It runs a program that the user must already have installed.');
  const sentence = sentences.join(' ');
  if (loosest && !(doubt && loosest.pin === 'exact'))
    return { tag: { word: loosest.word, isWarning: loosest.pin !== 'exact' }, sentence };
  const word = doubt ? 'Could not tell' : origin === 'bundled' ? 'Bundled' : 'On the machine';
  return { tag: { word, isWarning: doubt !== undefined }, sentence };
}

function variablesDetail(variables: readonly string[]): Detail[] {
  const names = variables.map((name) => asCode(name.replace(/^\w+[.:]/, '')));
  return names.length > 0 ? [{ term: 'Receives', text: `Your ${listedUpTo(names, MOST_LINES)}` }] : [];
}

function processInWords(process: Process): Item {
  const { kind, command, args, isShell, cwd, env, variables } = process;
  // Quotes show where an argument with spaces begins and ends.
  const line = [command, ...args.map((arg) => (/^$|\s/.test(arg) ? JSON.stringify(arg) : arg))].join(' ');
  const details = [
    ...codeDetail(isShell ? 'Shell command' : 'Command', kind === 'bin' ? [] : isShell ? line.split(/\r?\n/) : [line]),
    ...codeDetail('Folder', cwd === undefined ? [] : [cwd]),
    ...codeDetail(
      'Environment',
      env.map(({ name, value }) => `${name}=${value}`),
    ),
    ...variablesDetail(variables),
  ];
  return { ...itemOf(process, details), ...originInWords(process) };
}

function mentionDetails(term: string, mentions: readonly Mention[]): Detail[] {
  return mentions.map(({ text, location }, index) => ({
    term: index === 0 ? term : '',
    code: [shown(text)],
    at: location,
  }));
}

function useInWords({ url, headers = [], variables = [], ...row }: Host['uses'][number]): Detail[] {
  const text = `The ${KINDS[row.kind]} ${asCode(row.name)}`;
  // A process has a row of its own, which says who runs it.
  if (url === undefined)
    return [
      { term: row.kind === 'setting' ? 'Default of' : 'Mentioned by', text },
      { term: '', places: row.places },
    ];
  return [
    { term: 'Called by', text },
    ...codeDetail('URL', [url]),
    ...codeDetail(
      'Headers',
      headers.map(({ name, value }) => `${name}: ${value}`),
    ),
    ...variablesDetail(variables),
    ...whoRuns(row),
  ];
}

function hostInWords({ host, uses, mentions }: Host): Item {
  const onlyInCode = uses.length === 0 ? { word: 'Mentioned in code', isWarning: false } : undefined;
  return {
    name: shown(host),
    tag: host.includes('$') ? { word: 'Depends on a variable', isWarning: true } : onlyInCode,
    details: [
      ...uses.slice(0, MOST_LINES).flatMap(useInWords),
      ...(uses.length > MOST_LINES ? [{ term: 'And', text: counted(uses.length - MOST_LINES, 'other use') }] : []),
      ...mentionDetails(onlyInCode ? 'Address' : 'In code', mentions),
    ],
  };
}

/** Whatever runs can contact hosts that no text names. Empty only if nothing runs. */
function limitsOfHosts({ processes, scripts }: Review): Detail[] {
  const code = processes.flatMap((one) => one.code);
  const pathsOf = (wanted: boolean): Set<string> =>
    new Set(code.filter(({ isSearched }) => isSearched === wanted).map(({ path }) => path));
  const [searched, passed] = [pathsOf(true), pathsOf(false)];
  const inSkills = new Set(
    scripts.flatMap(({ files }) => files.map(({ path }) => path)).filter((path) => !searched.has(path)),
  );
  const unread = [
    searched.size > 0 && `what ${searched.size === 1 ? 'that script loads or starts' : 'those scripts load or start'}`,
    passed.size > 0 &&
      listedUpTo(
        Array.from(passed, (path) => (path === '.' ? 'the plugin’s own package' : asCode(path))),
        3,
      ),
    processes.some(({ fetches }) => fetches.length > 0) && 'the code that it downloads',
    processes.some((one) => one.code.length + one.fetches.length === 0) && 'the programs that its commands start',
    inSkills.size > 0 && `${counted(inSkills.size, 'script')} in skills`,
  ].filter((part) => part !== false);
  if (unread.length === 0) return [];
  const also = searched.size > 0 ? `, and ${counted(searched.size, 'script')} that it runs` : '';
  return [
    { term: 'Searched', text: `Its configuration${also}.` },
    { term: 'Not read', text: `${capitalised(unread.join('; '))}. Such code can contact any host.` },
  ];
}

export function sectionsOf(review: Review): Section[] {
  const { unread, processes, hosts, otherHooks, scripts, tools, secrets, unsearched } = review;
  const tallyOf = (count: number, none = 'None', isWhole = unread.length === 0): string =>
    count > 0 ? formatCount(count) : isWhole ? none : `${none} in what was read`;
  const limits = limitsOfHosts(review);
  const sections: Section[] = [
    {
      id: 'unread',
      title: 'Not read',
      tally: tallyOf(unread.reduce((sum, { places }) => sum + (places.length || 1), 0)),
      note: 'The lists below may be incomplete, because these were not read.',
      items: unread.map(({ reason, places }) => ({
        sentence: UNREAD[reason],
        details: places.length > 0 ? [{ term: 'Where', places }] : [],
      })),
    },
    {
      id: 'processes',
      title: 'Processes it starts',
      tally: tallyOf(processes.length, scripts.length > 0 ? 'None declared' : 'None'),
      note: 'Each may also inherit variables from your environment that are not listed here.',
      items: processes.map(processInWords),
    },
    {
      id: 'hosts',
      title: 'Hosts it contacts',
      tally:
        hosts.length > 0
          ? `${formatCount(hosts.length)} named`
          : limits.length + unread.length > 0
            ? 'Not known'
            : 'None named',
      note: '',
      limits,
      items: hosts.map(hostInWords),
    },
    {
      id: 'installs',
      title: 'Install commands',
      tally: `${formatCount(review.installs.length)} mentioned in code`,
      note: 'A script may run these, or only print them as advice.',
      items: [...groupBy(review.installs, ({ location }) => location.path).values()].map((mentions) => ({
        details: mentionDetails('In code', mentions),
      })),
    },
    {
      id: 'otherHooks',
      title: 'Other hooks',
      tally: tallyOf(otherHooks.length),
      note: 'These give the model a prompt, or call a server’s tool.',
      items: otherHooks.map((row) => itemOf(row, codeDetail('Prompt or tool', [row.prompt]))),
    },
    {
      id: 'scripts',
      title: 'Scripts in skills',
      tally: tallyOf(scripts.reduce((sum, { files }) => sum + files.length, 0)),
      note: 'An agent may run these while it uses the skill.',
      items: scripts.map((row) => itemOf(row, [{ term: 'Scripts', places: row.files.map(({ path }) => ({ path })) }])),
    },
    {
      id: 'tools',
      title: 'Pre-approved tools',
      tally: tallyOf(tools.length),
      note: 'A client may run these tools without asking.',
      items: tools.map((row) => itemOf(row, codeDetail('Tools', [row.tools]))),
    },
    {
      id: 'secrets',
      title: 'Likely secrets',
      tally:
        tallyOf(secrets.length, 'None', unsearched === 0) +
        (unsearched > 0 ? ` · ${counted(unsearched, 'file')} not searched in full` : ''),
      note: 'These are guesses, based on the names of settings and on what their values look like.',
      items: secrets.map((location) => ({ details: [{ term: 'Where', places: [location] }] })),
    },
  ];
  return sections.filter(({ id, items }) => items.length > 0 || !['unread', 'installs', 'otherHooks'].includes(id));
}

export function placeInWords({ path, range }: Location): string {
  return visible(path) + (range ? `:${range.start.line}` : '');
}
