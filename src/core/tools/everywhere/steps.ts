import { applyEdits } from '../../base/files/edits.ts';
import { baseName, nodeAt, walk } from '../../base/files/tree.ts';
import type { Files, FolderNode } from '../../base/files/tree.ts';
// Convert, the fixes and `sync` for one plugin. Each step reads what the last one left.
import { unique } from '../../base/group-by.ts';
import { isFinalRefusal } from '../../base/limits.ts';
import { isSameData } from '../../base/same.ts';
import { valueOf } from '../../base/syntax/json-nodes.ts';
import { CLIENT_KINDS } from '../../clients/client-boxes.ts';
import { RUN_CLIENTS } from '../../clients/profiles.ts';
import { surveyPlugin } from '../../clients/survey.ts';
import type { Survey } from '../../clients/survey.ts';
import { manifestsOf } from '../../layouts/manifest.ts';
import { canBeMade, filesAt } from '../../layouts/source.ts';
import { convertPlugin } from '../convert/convert.ts';
import type { Converted, ConvertOptions } from '../convert/convert.ts';
import type { Conversion } from '../convert/plan.ts';
import { sourcesOf } from '../convert/sources.ts';
import type { ConversionSource } from '../convert/sources.ts';
import { applyFixes } from '../fix/fix-all.ts';
import type { FixesFor } from '../fix/fix-all.ts';
import type { TextCache } from '../fix/references/text-cache.ts';
import type { FixAll } from '../fix/result.ts';
import type { Item } from '../item.ts';
import { keepParts } from '../sync/keep-parts.ts';
import { PendingEdits } from '../sync/pending-edits.ts';
import { syncPlugin } from '../sync/sync.ts';
import type { Answers, Question } from './question.ts';
import { Questions } from './questions.ts';

/** `folderName` is for a plugin at the top of the source. */
export interface StepOptions extends ConvertOptions {
  answers: Answers;
  /** Convert from one manifest, with no fixes and no `sync`. */
  convertsOnly?: boolean;
}

export interface StepResults extends Omit<Conversion, 'edits'>, Pick<FixAll, 'applied' | 'leftOut'> {
  /** What it was converted from first, and what else it could be. */
  source?: ConversionSource;
  others: ConversionSource[];
  /** Why it could not be converted at all. */
  refusal?: string;
  questions: Question[];
}

function contentAt(root: FolderNode, path: string): unknown {
  const node = nodeAt(root, path);
  if (node?.kind === 'folder') return [...walk(node)].some(([, { kind }]) => kind !== 'folder');
  return node?.kind === 'file' ? node.content : node;
}

async function listsSkills(files: Files): Promise<boolean> {
  return (await manifestsOf(files)).some(({ json }) => valueOf(json.root, 'skills'));
}

export class Steps {
  readonly start: Files;
  readonly root: string;
  readonly work: PendingEdits;
  readonly before: Survey;
  readonly #options: StepOptions;
  readonly #texts: TextCache;
  readonly #questions: Questions;
  readonly #tried = new Set<string>();
  /** Each with the files that it left. */
  readonly #conversions: (Converted & { root: FolderNode })[] = [];
  readonly #cautions: string[] = [];
  #last: { files: Files; survey: Survey };
  #refusal: string | undefined;
  #applied: FixAll['applied'] = [];
  /** By the source of the fixes, those that its last round left out. */
  readonly #leftOut = new Map<FixesFor, FixAll['leftOut']>();

  private constructor(
    source: Files,
    root: string,
    options: StepOptions,
    texts: TextCache,
    { before, hasSkillList }: { before: Survey; hasSkillList: boolean },
  ) {
    this.start = source;
    this.root = root;
    this.work = new PendingEdits(source, root);
    this.before = before;
    this.#last = { files: this.work.files, survey: before };
    this.#options = options;
    this.#texts = texts;
    this.#questions = new Questions(
      options.answers,
      hasSkillList,
      (one) => canBeMade(one, this.work.source.root, root),
      this.survey,
    );
  }

  static async start(source: Files, root: string, options: StepOptions, texts: TextCache): Promise<Steps> {
    const files = filesAt(source, root);
    const start = { before: await surveyPlugin(files, {}), hasSkillList: await listsSkills(files) };
    return new Steps(source, root, options, texts, start);
  }

  /** Most steps change nothing, so the same files are asked about many times. */
  readonly survey = async (files: Files): Promise<Survey> => {
    if (!isSameData(this.#last.files, files)) this.#last = { files, survey: await surveyPlugin(files, {}) };
    return this.#last.survey;
  };

  async takeAll(): Promise<void> {
    const { from, convertsOnly } = this.#options;
    if (convertsOnly || from !== undefined) await this.#convertFrom(from);
    if (convertsOnly) return;
    // A repair can make a file readable that Convert could not read before it.
    for (let round = 0; round < 2; round++) {
      await this.#convertAll();
      await this.#fix(this.#questions.fixesFor);
    }
    await this.#sync();
    await this.#fix(this.#questions.fixesFor);
  }

  /** Applies fixes that the author chose, and brings the clients' files in step with them. */
  async choose(fixesFor: FixesFor): Promise<void> {
    await this.#fix(fixesFor);
    if (!this.#options.convertsOnly) await this.#sync();
    // The record must know a copy that changed with its original.
    else this.work.apply((await keepParts(this.work.files, RUN_CLIENTS, new Map())).edits);
  }

  get results(): StepResults {
    const conversions = this.#conversions;
    const [first] = conversions;
    const isRepaired = ({ holdsFor }: Item, root: FolderNode): boolean =>
      holdsFor !== undefined && contentAt(root, holdsFor) !== contentAt(this.work.files.root, holdsFor);
    const all = (list: 'carried' | 'changed' | 'lost'): Item[] =>
      conversions.flatMap((one) => one[list].filter((item) => !isRepaired(item, one.root)));
    const changed = unique(all('changed'));
    const subjects = new Set(changed.map(({ subject }) => subject));
    return {
      source: first?.source,
      others: first?.others ?? [],
      refusal: first ? undefined : this.#refusal,
      // A later conversion finds in place what an earlier one changed.
      carried: unique(
        [...(first?.carried ?? []), ...all('carried').filter(({ subject }) => !subjects.has(subject))],
        ({ subject }) => subject,
      ),
      changed,
      lost: unique(all('lost')),
      shared: unique(
        conversions.flatMap(({ shared }) => shared),
        ({ id }) => id,
      ),
      cautions: [...new Set(this.#cautions)],
      applied: this.#applied,
      leftOut: unique([...this.#leftOut.values()].flat()),
      questions: this.#questions.all,
    };
  }

  /** A step that cannot be taken says why, and the others go on. */
  async #attempt(step: () => Promise<{ cautions: string[] }>): Promise<string | undefined> {
    try {
      this.#cautions.push(...(await step()).cautions);
      return undefined;
    } catch (error) {
      if (!isFinalRefusal(error)) throw error;
      this.#cautions.push(error.message);
      return error.message;
    }
  }

  async #convertFrom(from: string | undefined, leaveOut = this.#options.leaveOut): Promise<void> {
    const folderName = baseName(this.root) || this.#options.folderName;
    if (from !== undefined) this.#tried.add(from);
    const refusal = await this.#attempt(async () => {
      const conversion = await convertPlugin(this.work.files, { from, folderName, leaveOut });
      this.#conversions.push({ ...conversion, root: applyEdits(this.work.files.root, conversion.edits) });
      this.work.apply(conversion.edits);
      return conversion;
    });
    this.#refusal ??= refusal;
  }

  /** From one layout after another, for as long as a client finds more skills or servers than the specification does. */
  async #convertAll(): Promise<void> {
    // A server that the author keeps out of their own `mcp.json` may be only for their own use, so that one is asked about.
    const { facts: old, parts } = this.before;
    const hasOwnServers = parts.root.children.has('mcp.json') && old.subject.format === 'portable';
    for (;;) {
      const { facts, components } = await this.survey(this.work.files);
      const isAllPortable = components.every(({ kind, isPortable }) => isPortable || CLIENT_KINDS.includes(kind));
      if (facts.subject.format === 'portable' && isAllPortable) return;
      const from = (await sourcesOf(this.work.files, facts)).find(({ id }) => !this.#tried.has(id))?.id;
      if (from === undefined) return;
      await this.#convertFrom(from, [...(this.#options.leaveOut ?? []), ...(hasOwnServers ? ['mcp.json'] : [])]);
    }
  }

  async #fix(fixesFor: FixesFor): Promise<void> {
    const { edits, applied, leftOut } = await applyFixes(this.work.source, [this.root], fixesFor, this.#texts);
    this.work.applyFromTop(edits);
    this.#applied = this.#applied.concat(applied);
    this.#leftOut.set(fixesFor, leftOut);
  }

  async #sync(): Promise<void> {
    await this.#attempt(async () => {
      const synced = await syncPlugin(this.work.source, this.root, RUN_CLIENTS, { followsPortable: false });
      this.work.applyFromTop(synced.edits);
      return synced;
    });
  }
}
