import { applyEdits } from '../../base/files/edits.ts';
import type { Edit } from '../../base/files/edits.ts';
import { isTransfer, placesAfter } from '../../base/files/moves.ts';
import { pathFromTop } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { groupBy } from '../../base/group-by.ts';
import { inLanes } from '../../base/lanes.ts';
import type { OnProgress, OnStage } from '../../base/lanes.ts';
import { Refusal } from '../../base/limits.ts';
import { isSameData } from '../../base/same.ts';
import type { LoadOptions } from '../../clients/options.ts';
import { surveyPlugin } from '../../clients/survey.ts';
import { inspectEveryLayout } from '../../layouts/inspect.ts';
import { marketFoldersOf } from '../../layouts/market-files.ts';
import { editsFromTop, filesAt } from '../../layouts/source.ts';
import { SYNC_RECORD } from '../../layouts/sync-record.ts';
import { editsOf } from '../../load/fixes/fix.ts';
import type { Change, ChoiceId, Fix } from '../../load/fixes/fix.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import type { RuleId } from '../../report/catalogue.ts';
import { judge } from '../../report/report.ts';
import { Guard, plainEffects } from '../guard.ts';
import type { PluginEffect } from '../guard.ts';
import { Claims, filesChangedBy } from './claims.ts';
import { withWholeCopies } from './copies.ts';
import type { Completed } from './copies.ts';
import { followMoves } from './follow-moves.ts';
import type { Followed } from './follow-moves.ts';
import { offersWithMarketplaces } from './market-offers.ts';
import { problemsOf } from './mentions/problems.ts';
import { nestingProblemOf } from './nesting.ts';
import { CHOICES_OF_CLIENTS, fixesOfNotes, offeredFixes, shownFixes } from './offers.ts';
import { unlistedSkillsIn } from './parked.ts';
import type { FixProblem } from './problem.ts';
import { TextCache } from './references/text-cache.ts';
import type { FixAll, NamedFix, Objection } from './result.ts';
import { withoutHarm } from './without-harm.ts';

export interface Fixed extends FixAll {
  /** Every plugin whose files or marketplaces change. */
  plugins: PluginEffect[];
}

/** Without a choice, the safe fixes. With a rule, only those of its findings. */
export interface FixSelection {
  rule?: RuleId;
  choice?: ChoiceId;
}

interface Offer {
  fix: Fix;
  fact: Fact;
  /** Why it is left out, if that is known before it is worked out. */
  objection?: string;
}

export type FixesFor = (plugin: Files) => Promise<Offer[]>;

// One repair can uncover the next: a file that now parses shows its fields.
const MOST_ROUNDS = 20;

/** Fixes the plugins at these roots together. What points at a moved path follows it, anywhere in the source. */
export async function fixPlugins(
  source: Files,
  roots: readonly string[],
  options: LoadOptions,
  { rule, choice }: FixSelection = {},
  onStage?: OnStage,
): Promise<Fixed> {
  const isSelected = ({ fix, fact }: Offer): boolean =>
    (rule === undefined || fact.rule.id === rule) && (choice === undefined ? fix.safe : fix.choice === choice);
  async function offersIn(files: Files): Promise<Offer[]> {
    if (CHOICES_OF_CLIENTS.has(choice)) return fixesOfNotes(await surveyPlugin(files, options));
    // A client's other notes are fixed only when they are asked for by their rule.
    if (rule?.startsWith('client/'))
      return [...shownFixes((await judge(await surveyPlugin(files, options), options)).tree)];
    // Only the faults of marketplaces and of copies need the clients' models.
    if (marketFoldersOf(files).length === 0 && !files.root.children.has(SYNC_RECORD))
      return [...offeredFixes(await inspectEveryLayout(files, options))];
    return offersWithMarketplaces(await surveyPlugin(files, options));
  }
  async function fixesFor(files: Files): Promise<Offer[]> {
    const offers = (await offersIn(files)).filter(isSelected);
    const movesUp = ({ fix }: Offer): boolean => choice === undefined && fix.choice === 'move-up';
    if (!offers.some(movesUp)) return offers;
    const whyParked = await unlistedSkillsIn(files);
    return offers.map((offer) =>
      movesUp(offer) ? { ...offer, objection: whyParked(offer.fact.location.path) } : offer,
    );
  }
  const cache = new TextCache(onStage?.bind(null, 'Searching'));
  const onChecked = onStage?.bind(null, 'Checking');
  const attempt = (some: readonly string[], objectionTo?: Objection): Promise<FixAll> =>
    applyFixes(source, some, fixesFor, cache, { onChecked, objectionTo });
  const guard = new Guard(source, roots);
  async function withEffects(result: FixAll): Promise<Fixed> {
    return { ...result, plugins: (await guard.explain(result.edits, { onProgress: onChecked })).map(plainEffects) };
  }
  const all = await withEffects(await attempt(roots));
  const harmed = all.plugins.flatMap(({ root, effects }) => (effects.some(({ lost }) => lost.length > 0) ? root : []));
  // A choice is the user's own, and its preview shows any loss.
  if (choice !== undefined || harmed.length === 0) return all;
  return withEffects(await withoutHarm(guard, roots, all.applied, harmed, attempt));
}

/**
 * One fix, move or deletion in the plugin at `root`, with the edits that must follow it. The edits that come back start at the top of
 * the source. It throws a `Refusal` for a copy that cannot be made.
 */
export async function completeEdits(
  source: Files,
  root: string,
  given: readonly Edit[],
  onProgress?: OnProgress,
): Promise<Followed> {
  const whole = withWholeCopies(source, root, editsFromTop(root, given));
  const followed = await followMoves(source, whole.edits, [root], new TextCache(onProgress));
  return { ...followed, problems: [...whole.problems, ...followed.problems] };
}

interface Plugin {
  given: string;
  /** Where it is now. A plugin inside another may be moved. */
  root: string;
  /** Its fixes, which hold for as long as its files and what is around them are these. */
  seen?: { files: Files; offers: Offer[] };
}

/** One fix, ready for a round. */
interface Planned extends Completed {
  about: NamedFix;
  root: string;
  changes: Change[];
}

/**
 * Fixes that touch the same text or path wait for the next round, and are then worked out afresh. A move is made only
 * if every reference can follow it, and nothing else mentions the path.
 */
export async function applyFixes(
  start: Files,
  roots: readonly string[],
  fixesFor: FixesFor,
  cache: TextCache,
  { onChecked, objectionTo }: { onChecked?: OnProgress; objectionTo?: Objection } = {},
): Promise<FixAll> {
  const result: FixAll = { edits: [], applied: [], leftOut: [], outside: [] };
  // A plugin inside another has the first claim to the files that they share.
  const plugins = [...new Set(roots)]
    .toSorted((a, b) => depthOf(b) - depthOf(a))
    .map((root): Plugin => ({ given: root, root }));
  /** By the path that would be moved or removed, or the place of the copy. */
  const problemsAt = new Map<string, FixProblem[]>();
  let source = start;

  async function findOffers(plugin: Plugin): Promise<void> {
    const files = filesAt(source, plugin.root);
    if (!isSameData(plugin.seen?.files, files)) plugin.seen = { files, offers: await fixesFor(files) };
  }

  for (let round = 0; round < MOST_ROUNDS; round++) {
    await inLanes(plugins, findOffers, onChecked);
    const { batch, leftOut, outside } = planRound(source, plugins, problemsAt, objectionTo);
    result.leftOut = leftOut;
    result.outside = outside;
    if (batch.length === 0) break;

    // Text is written before any path moves, since every fix names paths as they are now.
    const given = [...textEditsOf(batch), ...batch.flatMap(({ edits }) => edits)];
    const places = plugins.map(({ root }) => root);
    const { edits, mentions, ...followed } = await followMoves(source, given, places, cache);
    const problems = [...followed.problems, ...problemsOf(source, mentions)];
    for (const [path, own] of groupBy(problems, ({ moved }) => moved)) problemsAt.set(path, own);
    if (problems.length > 0) continue;

    result.applied = result.applied.concat(batch.map(({ about }) => about));
    result.edits = result.edits.concat(edits);
    source = { ...source, root: applyEdits(source.root, edits) };
    const placeOf = placesAfter(edits);
    for (const plugin of plugins) plugin.root = placeOf(plugin.root);
  }
  return result;
}

function planRound(
  source: Files,
  plugins: readonly Plugin[],
  problemsAt: ReadonlyMap<string, FixProblem[]>,
  objectionTo: Objection | undefined,
): { batch: Planned[] } & Pick<FixAll, 'leftOut' | 'outside'> {
  const claims = new Claims();
  const batch: Planned[] = [];
  const leftOut: FixAll['leftOut'] = [];
  const outside: FixAll['outside'] = [];
  for (const { given, root, seen } of plugins) {
    for (const { fix, fact, objection: known } of seen?.offers ?? []) {
      const about = { label: fix.label, rule: fact.rule.id, path: pathFromTop(root, fact.location.path), root: given };
      const objection = known ?? objectionTo?.(about);
      const changes = fix.changes();
      if (changes.length === 0) continue;
      const beyond = changes
        .flatMap(filesChangedBy)
        .map((path) => pathFromTop(root, path))
        .find((path) => path.startsWith('../'));
      if (beyond !== undefined) {
        outside.push({ ...about, path: beyond });
        continue;
      }
      try {
        const own = editsFromTop(root, editsOf(changes.filter((change) => !isOfText(change))));
        const whole = withWholeCopies(source, root, own);
        const transfers = whole.edits.filter(isTransfer);
        const copied = transfers.flatMap(({ op, from }) => (op === 'copy' ? from : []));
        const nesting = nestingProblemOf(source, root, changes);
        const problems = [
          ...(objection ? [{ moved: about.path, file: about.path, why: objection }] : []),
          ...whole.problems,
          ...(nesting ? [nesting] : []),
          ...[...new Set(whole.edits.map(subjectOf))].flatMap((path) => problemsAt.get(path) ?? []),
        ];
        if (problems.length > 0) leftOut.push({ ...about, problems });
        else if (claims.take(root, changes, copied, fix.takes)) batch.push({ ...whole, about, root, changes });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const { path } = about;
        leftOut.push({ ...about, problems: [{ moved: path, file: path, why: error.message }], isRefused: true });
      }
    }
  }
  return { batch, leftOut, outside };
}

/** Several plugins may change one file, such as their marketplace, and each has its own name for it. */
function textEditsOf(batch: readonly Planned[]): Edit[] {
  const texts = batch.flatMap(({ root, changes }) =>
    changes.filter(isOfText).map((change) => ({ path: pathFromTop(root, change.document.file), change })),
  );
  return [...groupBy(texts, ({ path }) => path)].flatMap(([path, own]) =>
    editsOf(
      own.map(({ change }) => change),
      path,
    ),
  );
}

/** The path that a problem with this edit is filed under. */
function subjectOf(edit: Edit): string {
  return isTransfer(edit) ? (edit.op === 'move' ? edit.from : edit.to) : edit.path;
}

function isOfText(change: Change): change is Exclude<Change, Edit> {
  return 'document' in change;
}

function depthOf(root: string): number {
  return root === '' ? 0 : root.split('/').length;
}
