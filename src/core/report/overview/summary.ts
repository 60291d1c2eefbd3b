// What the overview needs of one plugin, or of one skill outside any. It is plain data, and small beside a report.
import { baseName, joinPath, nodeAt, parentPath, pathBelow } from '../../base/files/tree.ts';
import type { Files, FolderNode } from '../../base/files/tree.ts';
import { isFinalRefusal } from '../../base/limits.ts';
import * as marketRules from '../../clients/market-rules.ts';
import * as clientRules from '../../clients/rules.ts';
import type { Survey } from '../../clients/survey.ts';
import { marketplacesIn } from '../../formats/manifests.ts';
import { unreadable } from '../../layouts/drift/rules.ts';
import { nameInOtherLayout } from '../../layouts/manifest.ts';
import { canBeMade } from '../../layouts/source.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import * as manifestRules from '../../load/manifest/rules.ts';
import * as serverRules from '../../load/mcp/server-rules.ts';
import { PluginReader } from '../../load/reading/reader.ts';
import { isFactOf } from '../../load/rules/inspection.ts';
import type { Fact, Facts } from '../../load/rules/inspection.ts';
import * as bodyRules from '../../load/skills/body-rules.ts';
import * as fieldRules from '../../load/skills/field-rules.ts';
import { inspectSkill } from '../../load/skills/skill.ts';
import { CURRENT } from '../../load/versions.ts';
import { code } from '../../masking/quoting.ts';
import { RULES } from '../catalogue.ts';
import type { RuleId } from '../catalogue.ts';
import { talliesOf } from '../headline.ts';
import type { Tally } from '../headline.ts';
import { outcomeId } from '../ids.ts';
import { installsAt, listingOf } from '../installs.ts';
import type { ClientListing, EntryResult } from '../installs.ts';
import { wordingOf } from '../messages/index.ts';
import { isOfMarketplace } from '../places.ts';
import { aboutOf, lossesIn } from '../reasons.ts';
import { judge, reportOf } from '../report.ts';
import type { ClientCount, Kind, Location, PluginFormat, Severity } from '../types.ts';

export interface Problem {
  rule: RuleId;
  severity: Severity;
  title: string;
  /** The value that triggered the rule, such as the unknown field. It is masked, and backticks mark code. */
  value: string | undefined;
  message: string;
  location: Location;
  /** The part that it is about. */
  part: { kind: Kind; id: string };
  /** It is past a limit of this tool, and says nothing about the plugin. */
  isLimit: boolean;
  fixes: Pick<Fix, 'label' | 'safe' | 'choice'>[];
  /** Set for a loss: the client that does not get all of the part. The title then lacks its object, as in "Codex drops". */
  client?: string;
}

export interface PluginSummary {
  /** From its manifest, in whichever layout. Empty when there is none. */
  name: string;
  version: string | undefined;
  format: PluginFormat;
  /** By the specification. */
  tallies: Tally[];
  counts: ClientCount[];
  problems: Problem[];
  /** The components that a client loses although no finding says so. */
  losses: Problem[];
  /** What each client makes of the entries that name this folder. */
  installs: EntryResult[];
  /** What the folder's own marketplaces list, if it has any. */
  listing: ClientListing[] | Unread | undefined;
}

export interface SkillSummary {
  problems: Problem[];
}

/** Replaces a summary when a file could not be read, and says why. */
export interface Unread {
  unread: string;
}

const IDS = new Map<string, RuleId>(RULES.map(({ id }) => [id, id]));

function valueIn(fact: Fact): string | undefined {
  if (isFactOf(fact, serverRules.unknownType)) return fact.data.type;
  if (isFactOf(fact, bodyRules.clientVariable)) return fact.data.variable;
  const isOfField =
    isFactOf(fact, manifestRules.unknownField) ||
    isFactOf(fact, manifestRules.unknownAuthorField) ||
    isFactOf(fact, serverRules.unknownField) ||
    isFactOf(fact, fieldRules.unknownField);
  return isOfField ? fact.data.field : undefined;
}

/** These rules stand for many mistakes. */
function mistakeIn(fact: Fact): string | undefined {
  if (isFactOf(fact, marketRules.pluginFails)) return `refused by ${fact.data.client.label}`;
  if (fact.rule === unreadable && isOfMarketplace(fact.rule.id, fact.location)) return code(fact.location.path);
  return isFactOf(fact, marketRules.refused) || isFactOf(fact, marketRules.entryFails)
    ? fact.data.trait.about
    : undefined;
}

function problemOf(fact: Fact, part: Facts, fixes: readonly Fix[]): Problem {
  const { rule, severity, location } = fact;
  const id = IDS.get(rule.id);
  if (!id) throw new Error(`${rule.id} is not in the catalogue`);
  const value = valueIn(fact);
  return {
    rule: id,
    severity,
    title: rule.title,
    value: value === undefined ? mistakeIn(fact) : code(value),
    message: wordingOf(fact).message,
    location,
    part: { kind: part.subject.kind, id: outcomeId(part) },
    isLimit: rule.limit === true,
    fixes: fixes.map(({ label, safe, choice }) => ({ label, safe, choice })),
  };
}

function problemsIn(facts: Facts, isOffered: (fix: Fix) => boolean): Problem[] {
  const own = facts.found.map((fact) => problemOf(fact, facts, fact.fixes.filter(isOffered)));
  return [...own, ...facts.children.flatMap((child) => problemsIn(child, isOffered))];
}

const LOSS_VERBS = new Map<string, string>([
  [clientRules.doesNotLook.id, 'does not find'],
  [clientRules.cutsShort.id, 'loads only a part of'],
  [clientRules.cannotStart.id, 'cannot start'],
]);

function lossesOf(survey: Survey): Problem[] {
  return survey.counted.flatMap((result) =>
    lossesIn(survey, result).flatMap(({ component, fact, isShared }): Problem | [] => {
      if (!component || isShared) return [];
      const { id, label } = result.client;
      return {
        ...problemOf(fact, component.facts, []),
        title: `${label} ${LOSS_VERBS.get(fact.rule.id) ?? 'drops'}`,
        value: fact.rule === clientRules.doesNotLook ? undefined : aboutOf(fact),
        client: id,
      };
    }),
  );
}

/** For a folder that has marketplaces. One past a limit of this tool says so. */
export function listingOrUnread(files: Files): Promise<ClientListing[] | Unread> {
  return listingOf(files).catch((error: unknown) => {
    if (isFinalRefusal(error)) return { unread: error.message };
    throw error;
  });
}

/** `root` is the plugin's folder in `source`, which decides whether a symlink's target can be copied. */
export async function summaryOf(survey: Survey, source: FolderNode, root: string): Promise<PluginSummary> {
  const { subject, context } = survey.facts;
  const { files } = context.reader;
  const report = reportOf(await judge(survey, {}));
  return {
    name: subject.name || (await nameInOtherLayout(files)),
    version: subject.version,
    format: subject.format,
    tallies: talliesOf(report),
    counts: report.counts,
    problems: problemsIn(survey.facts, (fix) => canBeMade(fix, source, root)),
    losses: lossesOf(survey),
    installs: await installsAt(survey),
    listing: marketplacesIn(files.root).length > 0 ? await listingOrUnread(files) : undefined,
  };
}

/** Checks a folder as it would be checked in a plugin's `skills/`. The problems' paths start at that folder. Fixes are for plugins only. */
export async function skillSummaryOf(source: Files, path: string, isTop: boolean): Promise<SkillSummary> {
  const [parent, folder, file] = [parentPath(path), path, joinPath(path, 'SKILL.md')].map((one) =>
    nodeAt(source.root, one),
  );
  if (parent?.kind !== 'folder' || folder?.kind !== 'folder' || file?.kind !== 'file')
    throw new Error(`There is no skill in ${path}`);
  const facts = await inspectSkill(
    { reader: new PluginReader(source), version: CURRENT, declaredVersion: undefined },
    {
      name: baseName(path),
      parent: { node: parent, location: { path: parentPath(path) } },
      folder: { node: folder, location: { path } },
      file: { node: file, location: { path: joinPath(path, 'SKILL.md') } },
    },
  );
  // The folder around a whole source is named by whoever downloads it.
  const found = facts.found.filter((fact) => !isTop || !isFactOf(fact, fieldRules.nameMismatch));
  const problems = problemsIn({ ...facts, found }, () => false).map(
    ({ location: { path: whole, range }, ...problem }) => ({
      ...problem,
      location: { path: pathBelow(whole, path), range },
    }),
  );
  return { problems };
}
