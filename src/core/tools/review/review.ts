// What to know before installing. These are facts: the format has no permission model, and this gives no score.
import { resolvePath } from '../../base/files/resolve.ts';
import { parentPath, pathBelow } from '../../base/files/tree.ts';
import type { Files, FolderNode } from '../../base/files/tree.ts';
import { groupBy, unique } from '../../base/group-by.ts';
import { textAt, textsIn, valueOf } from '../../base/syntax/json-nodes.ts';
import type { Location } from '../../base/text/location.ts';
import { tokensIn } from '../../base/text/tokens.ts';
import { USER_ONLY } from '../../formats/claude-code.ts';
import { placesThatHold } from '../../formats/index.ts';
import type { ActionKind, Command, Request } from '../../layouts/actions.ts';
import { LayoutBudget } from '../../layouts/budget.ts';
import type { IntendedClient } from '../../layouts/declarations.ts';
import type { Gap, GapReason, Inventory, Prompt } from '../../layouts/inventory-builder.ts';
import { inventoryOf } from '../../layouts/inventory.ts';
import type { Audience } from '../share/masker.ts';
import { codePathsOf, readCode } from './code.ts';
import type { CodeFile, Mention } from './code.ts';
import { hostsOf } from './hosts.ts';
import { loadersIn } from './loaders.ts';
import type { Loader, Loaders } from './loaders.ts';
import { maskCommand, maskHost, maskRequest, MASKS } from './masks.ts';
import type { Masks } from './masks.ts';
import { originOf } from './origin.ts';
import type { CodeOrigin } from './origin.ts';
import { scriptsIn } from './scripts.ts';
import type { Script } from './scripts.ts';
import { findSecrets } from './secrets.ts';
import { inputDefaultsIn, variablesOf } from './variables.ts';

export interface ReviewRow {
  kind: ActionKind | Prompt['kind'] | 'setting';
  name: string;
  /** The same thing may be declared in several layouts. */
  places: Location[];
  /** By the clients' models: who runs it. Left out where they do not tell. */
  clients?: Loader[];
  /** A skill holds it, and `clients` says only who loads that skill. */
  isInSkill?: true;
  /** By the layout alone. */
  writtenFor: IntendedClient[];
}

export interface Process extends ReviewRow, Command, CodeOrigin {
  /** The user's variables and settings that its declaration hands to it. */
  variables: string[];
  /** Its `files`, and the plugin's scripts that are named in their arguments. */
  code: CodeFile[];
}

export interface Host {
  host: string;
  /** With `variables` where the client itself sends the user's variables there. It is empty for a host that only code mentions. */
  uses: (ReviewRow & Partial<Request> & { variables?: string[] })[];
  /** In the files that processes run. */
  mentions: Mention[];
}

export interface Review {
  /** What was not read, so that the lists below may lack something. */
  unread: { reason: GapReason | 'symlinks' | 'long-code'; places: Location[] }[];
  processes: Process[];
  hosts: Host[];
  /** Install commands in the files that processes run. */
  installs: Mention[];
  /** Hooks that give the model a prompt, or call a server's tool. */
  otherHooks: (ReviewRow & { prompt: string })[];
  scripts: (ReviewRow & { files: Script[] })[];
  tools: (ReviewRow & { tools: string })[];
  secrets: Location[];
  /** Files that were too large to search for secrets, or were left out of a link. */
  unsearched: number;
  /** The skills that any client loads, except those that only the user can start. */
  catalogue: { name: string; description: string }[];
  /** At four characters to a token. */
  estimatedTokens: number;
}

/** All but the search for secrets, which reads every file. */
export type Lists = Omit<Review, 'secrets' | 'unsearched'>;

const CERTAINTY: Loader['status'][] = ['loads', 'unknown', 'cannot-start', 'skips'];

/** Rows that differ only in where they are declared become one. */
function merged<Item extends ReviewRow>(rows: readonly Item[]): Item[] {
  const keyOf = (row: Item): string => JSON.stringify({ ...row, places: 0, writtenFor: 0, clients: !row.clients });
  return [...groupBy(rows, keyOf).values()].map((group) => {
    const clients = CERTAINTY.flatMap((status) =>
      group.flatMap((row) => row.clients ?? []).filter((one) => one.status === status),
    );
    return {
      ...group[0],
      places: unique(group.flatMap(({ places }) => places)),
      clients: group[0].clients && unique(clients, ({ id }) => id),
      writtenFor: unique(
        group.flatMap(({ writtenFor }) => writtenFor),
        ({ client, via }) => client ?? via,
      ),
    };
  });
}

function rowOf({ kind, name, location, writtenFor }: Prompt, loaders: Loaders): ReviewRow {
  return { kind, name, places: [location], clients: kind === 'skill' ? loaders.at(location) : undefined, writtenFor };
}

async function actionsOf(
  files: Files,
  { actions, holders }: Inventory,
  loaders: Loaders,
  masks: Masks,
  budget: LayoutBudget,
): Promise<Pick<Review, 'processes' | 'hosts' | 'installs' | 'otherHooks'> & { cutAt: Location[] }> {
  const { root } = files;
  const inputs = inputDefaultsIn(holders);
  const defaults = new Map(inputs.map(({ name, value }) => [name, value]));
  const rows = merged(
    actions.map((action) => {
      const { kind, name, location, writtenFor, prompt, does, extras, fetches } = action;
      const who = { clients: loaders.of(action), ...(prompt?.kind === 'skill' && { isInSkill: true as const }) };
      return { kind, name, places: [location], ...who, writtenFor, does, extras, downloads: fetches };
    }),
  );
  const processes: Process[] = [];
  const otherHooks: Review['otherHooks'] = [];
  const uses: { host: string; use: Host['uses'][number] }[] = [];
  for (const { does, extras, downloads, ...written } of rows) {
    const row = { ...written, name: masks.text(written.name) };
    const code = 'command' in does ? originOf(root, does, downloads) : undefined;
    const variables = 'prompt' in does ? [] : variablesOf(does, masks);
    if ('prompt' in does) otherHooks.push({ ...row, prompt: masks.text(does.prompt) });
    if ('command' in does && code) {
      const fetches = code.fetches.map(({ target, pin }) => ({ target: masks.packageName(target), pin }));
      const unopened = codePathsOf(root, does, code.files).map((path) => ({ path, isSearched: false }));
      processes.push({ ...row, ...maskCommand(masks, does), ...code, fetches, variables, code: unopened });
    }
    const use = 'url' in does ? { ...row, ...maskRequest(masks, does), variables } : row;
    const named = hostsOf({ does, extras }, code?.fetches ?? [], (name) => defaults.get(name), masks);
    // One long text can name many hosts, and the review repeats its row for each.
    budget.spend('values', Math.max(0, named.length - 1));
    budget.spend('text', Math.max(0, named.length - 1) * JSON.stringify(use).length);
    for (const host of named) uses.push({ host, use });
  }
  for (const { name, value, location, meantFor } of inputs) {
    const use = { kind: 'setting' as const, name: masks.text(name), places: [location], writtenFor: [meantFor] };
    for (const host of hostsOf({ extras: [{ name, value }] }, [], () => undefined, masks)) {
      budget.spend('values', 1);
      budget.spend('text', use.name.length);
      uses.push({ host, use });
    }
  }

  const all = [...processes, ...programsIn(root)];
  const {
    files: read,
    hosts: inCode,
    installs,
    cutAt,
  } = await readCode(
    files,
    all.flatMap(({ code }) => code.map(({ path }) => path)),
    masks,
  );
  const [used, mentioned] = [groupBy(uses, ({ host }) => host), groupBy(inCode, ({ host }) => host)];
  const hosts = Array.from(new Set([...used.keys(), ...mentioned.keys()]), (host) => ({
    host: maskHost(masks, host),
    uses: merged(used.get(host)?.map(({ use }) => use) ?? []),
    mentions: mentioned.get(host)?.map(({ text, location }) => ({ text, location })) ?? [],
  }));
  return {
    processes: all.map((one) => ({ ...one, code: one.code.map((file) => read.get(file.path) ?? file) })),
    hosts,
    installs,
    otherHooks,
    cutAt,
  };
}

/** A client puts these on the PATH of the agent's shell. */
function programsIn(root: FolderNode): Process[] {
  return placesThatHold('programs').flatMap(({ path: folder, format: { client } }) =>
    scriptsIn(root, folder, { isAll: true }).map(({ path }): Process => {
      const command = { command: `./${path}`, args: [], isShell: false, env: [] };
      const row = { name: pathBelow(path, folder), places: [{ path }], writtenFor: [{ via: folder, client }] };
      return {
        kind: 'bin',
        ...row,
        ...command,
        ...originOf(root, command),
        variables: [],
        code: [{ path, isSearched: false }],
      };
    }),
  );
}

function toolsOf({ fields }: Prompt): string {
  return textsIn(valueOf(fields, 'allowed-tools') ?? valueOf(fields, 'allowedTools')).join(' ');
}

function unreadOf(files: Files, gaps: readonly Gap[]): Review['unread'] {
  const bin = placesThatHold('programs').flatMap(({ path }): Gap[] =>
    resolvePath(files.root, path).kind === 'escapes' ? [{ reason: 'outside', location: { path } }] : [],
  );
  return [
    ...(files.linksUnseen ? [{ reason: 'symlinks' as const, places: [] }] : []),
    ...Array.from(groupBy([...gaps, ...bin], ({ reason }) => reason).values(), (group) => ({
      reason: group[0].reason,
      places: unique(group.map(({ location }) => location)),
    })),
  ];
}

/** It covers every client and every layout, so it takes no choice of client. */
export async function reviewPlugin(files: Files, audience: Audience): Promise<Review> {
  return { ...(await listsOf(files, MASKS[audience])), ...(await findSecrets(files)) };
}

/** The masks change no row's place in its list. */
export async function listsOf(files: Files, masks: Masks): Promise<Lists> {
  const { root } = files;
  const loaders = await loadersIn(files);
  const budget = new LayoutBudget();
  const inventory = await inventoryOf(files, loaders.paths, budget);
  const { cutAt, ...actions } = await actionsOf(files, inventory, loaders, masks, budget);

  const skills = unique(
    inventory.prompts.filter(({ kind }) => kind === 'skill'),
    ({ location }) => location.path,
  );
  const shown = skills.filter(
    ({ location, fields }) => loaders.at(location).length > 0 && !/^true$/i.test(textAt(fields, USER_ONLY) ?? ''),
  );
  const catalogue = unique(
    shown.map(({ name, fields }) => ({
      name: masks.text(textAt(fields, 'name') ?? name),
      description: masks.text(textAt(fields, 'description') ?? ''),
    })),
  );
  const characters = catalogue.reduce((sum, { name, description }) => sum + name.length + description.length, 0);
  return {
    unread: [
      ...unreadOf(files, inventory.gaps),
      ...(cutAt.length > 0 ? [{ reason: 'long-code' as const, places: cutAt }] : []),
    ],
    ...actions,
    scripts: skills
      .map((skill) => ({ ...rowOf(skill, loaders), files: scriptsIn(root, parentPath(skill.location.path)) }))
      .filter((row) => row.files.length > 0),
    tools: merged(
      inventory.prompts
        .map((prompt) => ({ ...rowOf(prompt, loaders), tools: toolsOf(prompt) }))
        .filter(({ tools }) => tools !== ''),
    ).map((row) => ({ ...row, tools: masks.text(row.tools) })),
    catalogue,
    estimatedTokens: tokensIn(characters),
  };
}
