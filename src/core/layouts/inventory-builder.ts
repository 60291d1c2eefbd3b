// Reads one declared file or value at a time into an inventory, and notes what it could not read.
import { sizeOf } from '../base/files/content.ts';
import { leavesAt } from '../base/files/leaves.ts';
import { baseName, joinPath, parentPath, sortedChildren } from '../base/files/tree.ts';
import type { Files } from '../base/files/tree.ts';
import { LIMITS } from '../base/limits.ts';
import { inlineShellIn } from '../base/syntax/inline-shell.ts';
import { itemsOf, membersOf, oneOrMany, textAt, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import { parseJson } from '../base/syntax/json.ts';
import { tomlTextAt } from '../base/syntax/toml.ts';
import type { TextDocument } from '../base/text/document.ts';
import type { Location } from '../base/text/location.ts';
import { BUNDLE, CLAUDE_FORMAT, HOOK_MODULES } from '../formats/claude-code.ts';
import { CODEX_FORMAT, CODEX_SKILL_SETTINGS } from '../formats/codex.ts';
import type { Declared } from '../formats/format.ts';
import { GEMINI_FORMAT } from '../formats/gemini-cli.ts';
import { COPILOT_EXTENSIONS } from '../formats/github-copilot.ts';
import { locate } from '../load/reading/json-file.ts';
import { PluginReader } from '../load/reading/reader.ts';
import { Inspection } from '../load/rules/inspection.ts';
import { actionsOf, fileAction, handlersIn, serverActionsIn, shellCommand } from './actions.ts';
import type { Action, Actions } from './actions.ts';
import type { LayoutBudget } from './budget.ts';
import type { Declaration, Holder, IntendedClient } from './declarations.ts';
import { frontmatterOf, yamlAsJson } from './frontmatter.ts';
import { remoteAgentsIn } from './remote-agents.ts';
import { normalPath } from './skill-search.ts';

export type GapReason =
  | 'missing'
  | 'outside'
  | 'withheld'
  | 'too-large'
  | 'unreadable'
  | 'frontmatter'
  | 'unknown-form'
  | 'apps'
  | 'bundle'
  | 'client-code'
  | 'client-folder'
  | 'other-plugins';

export interface Gap {
  reason: GapReason;
  location: Location;
}

/** A skill, a command or an agent. */
export interface Prompt {
  kind: 'skill' | 'command' | 'agent';
  name: string;
  location: Location;
  fields: JsonNode | undefined;
  writtenFor: IntendedClient[];
}

export interface Inventory {
  /** `prompt` is the one whose text contains it. */
  actions: (Action & { writtenFor: IntendedClient[]; prompt?: Prompt })[];
  prompts: Prompt[];
  gaps: Gap[];
  holders: Holder[];
}

const MAY_RUN = /\b(hooks|mcp[-_]?servers|allowed-tools|agent_card_\w+)["' ]{0,20}:/i;

export class InventoryBuilder {
  readonly inventory: Omit<Inventory, 'holders'> = { actions: [], prompts: [], gaps: [] };
  readonly #reader: PluginReader;
  readonly #documents = new Map<string, TextDocument | undefined>();
  readonly #searched = new Set<TextDocument>();
  readonly #budget: LayoutBudget;

  constructor(files: Files, budget: LayoutBudget) {
    this.#budget = budget;
    this.#reader = new PluginReader(files);
  }

  gap(reason: GapReason, location: Location): void {
    this.inventory.gaps.push({ reason, location });
  }

  hasRead(path: string): boolean {
    return this.#documents.has(path);
  }

  /** What a pointer says is not repeated, since it may be an address with a secret in it. */
  async text(path: string, namedAt?: Location): Promise<TextDocument | undefined> {
    const file = this.#reader.resolve(path);
    if (file.kind === 'escapes' || (namedAt && /^\w+:\/\//.test(path))) this.gap('outside', namedAt ?? { path });
    else if (file.kind === 'folder') this.gap('unreadable', { path });
    else if (file.kind !== 'file' && (namedAt ?? file.kind !== 'missing')) this.gap('missing', namedAt ?? { path });
    if (file.kind !== 'file') return undefined;
    if (this.#documents.has(file.path)) return this.#documents.get(file.path);

    const { node } = file;
    const location = { path: file.path };
    this.#reader.reserve([node]);
    const inspection = new Inspection('package/rest');
    const document = node.irregular ? undefined : await this.#reader.readText(inspection, { node, location }, '6.2');
    if (node.omitted) this.gap('withheld', location);
    else if (!document) this.gap(sizeOf(node.content) > LIMITS.fileBytes ? 'too-large' : 'unreadable', location);
    this.#documents.set(file.path, document);
    return document;
  }

  async json(path: string, namedAt?: Location): Promise<{ document: TextDocument; node: JsonNode } | undefined> {
    const document = await this.text(path, namedAt);
    if (!document) return undefined;
    const { root, faults } = parseJson(document.text);
    this.#budget.addFile(this.#reader.files, document.file, root);
    if (!root?.children || faults.some(({ kind }) => kind === 'syntax')) this.gap('unreadable', document.location);
    // Some clients use what their parser recovers.
    return root && { document, node: root };
  }

  add(
    { actions, strange = [] }: Pick<Actions, 'actions'> & Partial<Actions>,
    writtenFor: IntendedClient[],
    prompt?: Prompt,
  ): void {
    for (const action of actions) {
      // Many actions can share one long text, such as a matcher or a YAML alias.
      this.#budget.spend('text', JSON.stringify([action.name, action.does, action.extras, action.fetches]).length);
      this.inventory.actions.push({ ...action, writtenFor, prompt });
    }
    for (const location of strange) this.gap('unknown-form', location);
  }

  async declaration(declaration: Declaration): Promise<void> {
    const { holds, writtenFor } = declaration;
    if (holds === 'commands' || holds === 'agents') return this.#prompts(declaration);
    if ('path' in declaration && holds === 'servers' && BUNDLE.test(declaration.path))
      return this.#bundle(declaration.path, declaration.namedAt ?? { path: declaration.path }, writtenFor);
    const found = 'path' in declaration ? await this.json(declaration.path, declaration.namedAt) : declaration;
    if (!found) return;
    const { document, node } = found;
    if (holds === 'apps') this.gap('apps', document.location);
    else this.add(actionsIn(holds, document, node), writtenFor);
    for (const item of holds === 'hooks' ? oneOrMany(valueOf(node, HOOK_MODULES)) : []) {
      const [name, location] = [textOf(item), locate(document, item)];
      const path = name && normalPath(joinPath(parentPath(document.location.path), name));
      if (!name || !path) this.gap(name ? 'outside' : 'unknown-form', location);
      else
        this.add({ actions: [fileAction('module', name, path, location)] }, [
          { via: HOOK_MODULES, client: CLAUDE_FORMAT.client },
        ]);
    }
  }

  #bundle(url: string, location: Location, writtenFor: IntendedClient[]): void {
    this.gap('bundle', location);
    if (!/^\w+:\/\//.test(url)) return;
    const does = { url, headers: [] };
    this.add({ actions: [{ kind: 'bundle', name: 'mcpServers', location, does, extras: [] }] }, writtenFor);
  }

  /** The path is one extension's folder, or holds several. */
  extensions(path: string, meantFor: IntendedClient, namedAt?: Location): void {
    const folder = this.#reader.resolve(path);
    if (folder.kind === 'escapes') this.gap('outside', namedAt ?? { path });
    else if (folder.kind !== 'folder' && namedAt) this.gap('missing', namedAt);
    if (folder.kind !== 'folder') return;
    const inside = (at: string): string[] => {
      const found = this.#reader.resolve(at);
      this.#budget.spend('text', found.kind === 'folder' ? found.node.children.size : 0);
      return found.kind === 'folder' ? sortedChildren(found.node).map(([name]) => joinPath(at, name)) : [];
    };
    const actions = inside(folder.path)
      .flatMap((child) => [child, ...inside(child)])
      .filter((file) => COPILOT_EXTENSIONS.file.test(baseName(file)))
      .map((file) => fileAction('extension', baseName(parentPath(file)) || file, file));
    this.add({ actions }, [meantFor]);
  }

  /** The servers that a skill tells Codex it needs. */
  async #needs(skill: Prompt, folder: string): Promise<void> {
    const { path, needs } = CODEX_SKILL_SETTINGS;
    const document = await this.text(joinPath(folder, path));
    if (!document?.text.includes(needs)) return;
    const top = yamlAsJson(document.text);
    if (top === 'unreadable') return this.gap('unreadable', document.location);
    const tools = valueOf(valueOf(top, needs), 'tools');
    this.#budget.addValues(tools);
    const actions = itemsOf(tools).flatMap((tool) => actionsOf(document, 'server', textAt(tool, 'value') ?? '', tool));
    this.add({ actions }, [{ via: path, client: CODEX_FORMAT.client }], skill);
  }

  async #prompts(declaration: Declaration): Promise<void> {
    const { holds, writtenFor } = declaration;
    const kind = holds === 'agents' ? 'agent' : 'command';
    if ('path' in declaration) {
      for (const path of leavesAt(this.#reader.root, declaration.path)) {
        const isPrompt = /\.(md|mdc|markdown|toml)$/i.test(path) || this.#reader.resolve(path).kind !== 'file';
        if (isPrompt) await this.prompt(kind, path, writtenFor, declaration.namedAt);
      }
      return;
    }
    // Claude Code's manifest can hold a command's text, or name its file.
    const { document, node } = declaration;
    for (const { name, value } of membersOf(node).values()) {
      const location = locate(document, value);
      const source = textAt(value, 'source');
      if (source !== undefined) await this.prompt(kind, source, writtenFor, location);
      const prompt: Prompt = { kind, name, location, fields: value, writtenFor };
      this.inventory.prompts.push(prompt);
      for (const { command } of inlineShellIn(textAt(value, 'content') ?? '', false))
        this.#addShell(prompt, command, location, writtenFor);
    }
  }

  #addShell(prompt: Prompt, command: string, location: Location, writtenFor: IntendedClient[]): void {
    const does = shellCommand(command);
    this.#budget.spend('values', 1);
    const action: Action = { kind: 'inline-shell', name: prompt.name, location, does, extras: [] };
    this.add({ actions: [action] }, writtenFor, prompt);
  }

  async prompt(kind: Prompt['kind'], path: string, meantFor: IntendedClient[], namedAt?: Location): Promise<void> {
    const document = await this.text(path, namedAt);
    if (!document) return;
    const { text, location } = document;
    // Many pointers can lead to one file, which is searched again for each.
    if (this.#searched.has(document)) this.#budget.spend('text', text.length);
    this.#searched.add(document);
    const isToml = path.endsWith('.toml');
    const writtenFor = isToml ? [{ via: '.toml', client: GEMINI_FORMAT.client }] : meantFor;
    const frontmatter = frontmatterOf(text);
    if (frontmatter === 'unreadable' && MAY_RUN.test(text)) this.gap('frontmatter', location);
    const fields = frontmatter === 'unreadable' ? undefined : frontmatter;
    const own = kind === 'skill' ? (path.split('/').at(-2) ?? textAt(fields, 'name')) : undefined;
    const prompt: Prompt = { kind, name: own ?? baseName(path).replace(/\.\w+$/, ''), location, fields, writtenFor };
    this.inventory.prompts.push(prompt);

    // In a skill these are Claude Code's additions, wherever the skill is.
    const runners = kind === 'skill' ? [{ via: 'SKILL.md', client: CLAUDE_FORMAT.client }] : writtenFor;
    for (const { name, value } of membersOf(fields).values()) {
      if (name !== 'hooks' && !/^mcp[-_]?servers$/i.test(name)) continue;
      this.#budget.addValues(value);
      this.add(actionsIn(name === 'hooks' ? 'hooks' : 'servers', document, value), runners, prompt);
    }
    if (kind === 'agent') {
      const actions = remoteAgentsIn(document, fields);
      return this.add({ actions }, [{ via: 'agents', client: GEMINI_FORMAT.client }], prompt);
    }
    if (kind === 'skill') await this.#needs(prompt, parentPath(path));
    const body = isToml ? tomlTextAt(text, 'prompt') : text;
    if (body === undefined) this.gap('unreadable', location);
    const written = inlineShellIn(text, isToml);
    const shells = isToml && body !== undefined ? inlineShellIn(body, true) : written;
    for (const [index, { command }] of shells.entries()) {
      // An escape can hide the marks, and then only the file is known.
      const span = written.length === shells.length ? written[index] : undefined;
      this.#addShell(prompt, command, span ? document.at(span) : location, runners);
    }
  }
}

function actionsIn(holds: Declared, document: TextDocument, node: JsonNode): Actions {
  if (holds === 'servers' || holds === 'lsp')
    return serverActionsIn(document, holds === 'lsp' ? 'lsp' : 'server', node);
  if (holds !== 'settings') return handlersIn(document, holds === 'monitors' ? 'monitor' : 'hook', node);
  // Most settings run nothing, so one that we do not know is no gap.
  return { actions: handlersIn(document, 'helper', node).actions.filter(({ does }) => 'command' in does), strange: [] };
}
