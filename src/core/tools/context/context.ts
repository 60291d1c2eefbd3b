// What of a plugin reaches the model in one client: in every conversation, and when a part is used.
import { sizeOf } from '../../base/files/content.ts';
import { resolvePath } from '../../base/files/resolve.ts';
import { parentPath, walk } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { bodyOf } from '../../base/syntax/frontmatter.ts';
import { tokensIn } from '../../base/text/tokens.ts';
import { excuseFor, isUncertain } from '../../clients/decision.ts';
import { KINDS } from '../../clients/kinds.ts';
import type { Offered, PromptItem, PromptList } from '../../clients/models/prompt.ts';
import type { ClientResult } from '../../clients/result.ts';
import { descriptionStateOf, offeredSkill, promptListsOf, settingOf } from '../../clients/run/offered.ts';
import type { DescriptionState } from '../../clients/run/offered.ts';
import type { Survey } from '../../clients/survey.ts';
import { searchSkills } from '../../layouts/skill-search.ts';
import { masked } from '../../masking/likely.ts';
import { maskText } from '../../masking/sent.ts';
import type { Audience } from '../share/masker.ts';

export interface ListedPart {
  kind: Offered['kind'];
  name: string;
  path: string;
  /** The title of its list. */
  list: string;
  description: DescriptionState;
  /** Set when the model does not get its name either: for want of room, or because it is `hidden` from the model on purpose. */
  absence?: 'unlisted' | 'hidden';
  /** The part of the description that the model gets, and the rest. */
  shown: string;
  rest: string;
  /** In every conversation, and when it is used. */
  tokens: number;
  usedTokens: number;
  /** For a skill: its other files, which the model reads only if it needs them. */
  otherFiles: number;
  otherBytes: number;
}

export interface ContextList {
  title: string;
  /** What this plugin takes, what it would take with every description whole, and the room for all plugins together. */
  tokens: number;
  wholeTokens: number;
  limitTokens?: number;
}

/** Plain data. Tokens are estimates. */
export interface Context {
  client: string;
  /** `not-loaded`: the client does not load the plugin. `unknown`: we do not know whether it does, or have not recorded its prompt. */
  source: 'recorded' | 'specification' | 'not-loaded' | 'unknown';
  /** Which model and context size the limit is for. */
  basis?: string;
  lists: ContextList[];
  listed: ListedPart[];
  /** How many load. Their tools are not counted. */
  servers: number;
  /** How many skills, commands and agents are in no list because the client fails to load them. */
  notLoaded: number;
  /** How many are in no list because we do not know whether it loads them, as when a file is over a limit. */
  unknown: number;
}

function otherFilesOf(root: FolderNode, { kind, path }: Offered): Pick<ListedPart, 'otherFiles' | 'otherBytes'> {
  const folder = kind === 'skill' && parentPath(path) !== '' ? resolvePath(root, parentPath(path)) : undefined;
  const sizes = (folder?.kind === 'folder' ? [...walk(folder.node)] : []).flatMap(([inner, node]) =>
    node.kind === 'file' && inner !== 'SKILL.md' ? sizeOf(node.content) : [],
  );
  return { otherFiles: sizes.length, otherBytes: sizes.reduce((sum, size) => sum + size, 0) };
}

/** Agent Skills has every name and description loaded, with no limit. */
async function specifiedLists({ parts, components }: Survey, { decisionFor }: ClientResult): Promise<PromptList[]> {
  const loaded = new Set(
    components.flatMap((one) => (decisionFor(one).status === 'loaded' ? one.facts.location.path : [])),
  );
  const skills = await parts.skills(searchSkills(parts.root, { path: 'skills', depth: 1 }, true));
  const items = skills
    .map(offeredSkill)
    .filter(({ path }) => loaded.has(path))
    .map((part): PromptItem => {
      const size = part.name.length + part.description.length;
      return { part, description: part.description, shown: part.description.length, size, wholeSize: size };
    });
  return [{ title: 'Skills', items }];
}

export async function contextOf(survey: Survey, result: ClientResult, audience: Audience): Promise<Context> {
  const { client, plugin, run, decisionFor } = result;
  const { name: pluginName } = survey.facts.subject;
  const nothing = { client: client.id, lists: [], listed: [], servers: 0, notLoaded: 0, unknown: 0 };
  if (isUncertain(plugin)) return { ...nothing, source: 'unknown' };
  if (plugin.status !== 'loaded') return { ...nothing, source: 'not-loaded' };
  const all = client.basis ? run && promptListsOf(run, pluginName) : await specifiedLists(survey, result);
  if (!all) return { ...nothing, source: 'unknown' };

  const mask = audience === 'owner' ? (text: string): string => masked(text) : maskText;
  const usedTextOf = (part: Offered): string =>
    (run && run.model.prompt?.whenUsed?.(part, settingOf(run, pluginName))) ?? bodyOf(part.text);
  function listedPartOf(list: string, item: PromptItem): ListedPart {
    const { part, shown, size } = item;
    const description = descriptionStateOf(item);
    // It is masked before it is cut, since half of a secret is not known for one.
    const text = mask(item.description);
    const cut = description === 'whole' ? text.length : typeof shown === 'number' ? shown : 0;
    return {
      kind: part.kind,
      name: mask(part.name),
      path: part.path,
      list,
      description,
      absence: typeof shown === 'number' ? undefined : shown,
      shown: text.slice(0, cut),
      rest: text.slice(cut),
      tokens: tokensIn(size),
      usedTokens: tokensIn(usedTextOf(part).length),
      ...otherFilesOf(survey.parts.root, part),
    };
  }
  const lists = all.filter(({ items }) => items.length > 0);
  const missing = survey.components
    .flatMap((one) => (KINDS[one.kind].hasOwnFile ? decisionFor(one) : []))
    .filter((decision) => decision.status !== 'loaded' && !excuseFor(decision));
  const unknown = missing.filter(isUncertain).length;
  return {
    client: client.id,
    source: client.basis ? 'recorded' : 'specification',
    basis: run?.model.prompt?.basis,
    lists: lists.map(({ title, limit, items }) => ({
      title,
      tokens: tokensIn(items.reduce((sum, { size }) => sum + size, 0)),
      wholeTokens: tokensIn(items.reduce((sum, { wholeSize }) => sum + wholeSize, 0)),
      limitTokens: limit === undefined ? undefined : tokensIn(limit),
    })),
    listed: lists.flatMap(({ title, items }) => items.map((item) => listedPartOf(title, item))),
    notLoaded: missing.length - unknown,
    unknown,
    servers: survey.components.filter((one) => one.kind === 'server' && decisionFor(one).status === 'loaded').length,
  };
}
