import { decodeText, readBytes } from '../../base/files/content.ts';
import { resolvePath } from '../../base/files/resolve.ts';
import type { FileNode, Files, FolderNode } from '../../base/files/tree.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../../base/limits.ts';
import { findFences } from '../../base/syntax/frontmatter.ts';
import { parseJson } from '../../base/syntax/json.ts';
import { BOM } from '../../base/text/document.ts';
import { formatCount } from '../../base/text/wording.ts';
import { CLIENT_KINDS } from '../../clients/client-boxes.ts';
import { surveyPlugin } from '../../clients/survey.ts';
import type { Survey } from '../../clients/survey.ts';
import { code } from '../../masking/quoting.ts';
import { judge, reportOf } from '../../report/report.ts';
import type { PluginReport } from '../../report/types.ts';
import { membersOfValue, valueAt } from '../json-values.ts';
import type { Target } from './goal.ts';
import { EXERCISE_LIMITS } from './limits.ts';
import { homeOf } from './targets.ts';
import { valueOfFrontmatter } from './yaml-value.ts';

export const TOO_MUCH_TO_TEST = `Testing the goals would read over ${formatCount(EXERCISE_LIMITS.testedLength)} characters. Use fewer goals or solutions, or smaller files. ${OUR_LIMIT}`;

export interface FileContent {
  bytes: Uint8Array;
  /** With no byte-order mark, `\n` for each line end, and no blank end. Left out if it is not UTF-8. */
  text?: string;
  /** Its JSON or frontmatter. Left out if it has neither, or a fault there. */
  value?: unknown;
  /** What follows the frontmatter. */
  body?: string;
}

export type Lookup =
  | { kind: 'missing' }
  /** Its file has no values to look in. */
  | { kind: 'unparsed'; path: string }
  | { kind: 'folder'; path: string; node: FolderNode }
  | ({ kind: 'file'; path: string } & FileContent)
  | { kind: 'value'; value: unknown };

function contentOf(bytes: Uint8Array): FileContent {
  const saved = decodeText(bytes);
  if (saved === undefined) return { bytes };
  const text = (saved.startsWith(BOM) ? saved.slice(1) : saved).replaceAll(/\r\n?/g, '\n').trimEnd();
  const fences = findFences(text);
  if (fences.kind === 'closed') {
    const value = fences.yamlEnd > LIMITS.frontmatterBytes ? undefined : valueOfFrontmatter(text, fences.yamlEnd);
    return { bytes, text, value, body: text.slice(fences.bodyStart).trim() };
  }
  // Our own parser goes first, since it bounds the nesting.
  if (!/^\s*[{[]/.test(text) || parseJson(text).faults.length > 0) return { bytes, text };
  try {
    return { bytes, text, value: JSON.parse(text) };
  } catch {
    return { bytes, text };
  }
}

/** One state of a plugin's files, each read once. What cannot be looked at throws a `Refusal`. */
export class PluginView {
  readonly files: Files;
  readonly draft: boolean;
  readonly #contents = new Map<FileNode, FileContent>();
  readonly #reports = new Map<string, PluginReport>();
  readonly #tested: { length: number };
  #survey: Promise<Survey> | undefined;

  constructor(files: Files, draft: boolean, tested = { length: 0 }) {
    this.files = files;
    this.draft = draft;
    this.#tested = tested;
  }

  /** Another state of the same exercise, which shares this one's limit on testing. */
  with(files: Files): PluginView {
    return new PluginView(files, this.draft, this.#tested);
  }

  get isOverLimit(): boolean {
    return this.#tested.length > EXERCISE_LIMITS.testedLength;
  }

  /** Counts the text that a test is about to read. */
  countTest(length: number): void {
    this.#tested.length += length;
    if (this.isOverLimit) throw new Refusal(TOO_MUCH_TO_TEST);
  }

  survey(): Promise<Survey> {
    return (this.#survey ??= surveyPlugin(this.files, { draft: this.draft }));
  }

  async report(client: string): Promise<PluginReport> {
    const report = this.#reports.get(client) ?? reportOf(await judge(await this.survey(), { client }));
    this.#reports.set(client, report);
    return report;
  }

  async content(node: FileNode, path: string): Promise<FileContent> {
    const known = this.#contents.get(node);
    if (known) return known;
    if (node.omitted === 'withheld' || node.irregular)
      throw new Refusal(`The content of ${code(path)} is not available.`);
    const bytes = await readBytes(this.files, node.content, LIMITS.fileBytes);
    if (!bytes) throw new Refusal(`${code(path)} is too large to check.`);
    const content = contentOf(bytes);
    this.#contents.set(node, content);
    return content;
  }

  async find(target: Target): Promise<Lookup> {
    const { path, keys } = homeOf(target);
    const all = [...keys, ...target.at];
    const end = resolvePath(this.files.root, path);
    if (end.kind === 'folder') return all.length === 0 ? end : { kind: 'unparsed', path };
    if (end.kind !== 'file') return { kind: 'missing' };
    const content = await this.content(end.node, path);
    if (all.length === 0) return { kind: 'file', path: end.path, ...content };
    if (content.value === undefined) return { kind: 'unparsed', path };
    const value = valueAt(content.value, all);
    return value === undefined ? { kind: 'missing' } : { kind: 'value', value };
  }

  /** The entries of a kind that are written where the specification or a client looks, whether or not they load. */
  async namesOf(kind: Target['kind']): Promise<string[]> {
    if (kind === 'skill') {
      const skills = resolvePath(this.files.root, 'skills');
      return skills.kind === 'folder' ? [...skills.node.children.keys()] : [];
    }
    if (CLIENT_KINDS.some((one) => one === kind))
      return (await this.survey()).components.flatMap((one) => (one.kind === kind ? one.name : []));
    const { path, keys } = homeOf({ kind, name: '' });
    const found = await this.find({ kind: 'file', name: path, at: keys.slice(0, 1) });
    return [...membersOfValue(found.kind === 'value' && found.value)].flatMap(([name, value]) =>
      kind === 'handler' ? [...membersOfValue(value).keys()].map((index) => `${name}[${index}]`) : name,
    );
  }
}
