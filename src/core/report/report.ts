import type { Files } from '../base/files/tree.ts';
import { Refusal } from '../base/limits.ts';
import type { DecisionTree } from '../clients/apply.ts';
import { CLIENT_KINDS } from '../clients/client-boxes.ts';
import { cannotStart, excuseFor, isCutShort, isUncertain, withNote } from '../clients/decision.ts';
import type { Excuse } from '../clients/decision.ts';
import { byKind } from '../clients/kinds.ts';
import type { LoadOptions } from '../clients/options.ts';
import { isModelled } from '../clients/profile.ts';
import { findClient } from '../clients/profiles.ts';
import { READINGS } from '../clients/readings.ts';
import type { Reading } from '../clients/readings.ts';
import type { ClientResult } from '../clients/result.ts';
import { overflowNotes } from '../clients/run/offered.ts';
import { surveyPlugin } from '../clients/survey.ts';
import type { Survey } from '../clients/survey.ts';
import { CURRENT } from '../load/versions.ts';
import { code } from '../masking/quoting.ts';
import { SECTIONS } from '../spec/sections.ts';
import { countOf } from './counts.ts';
import { findingOf, needsOf } from './finding.ts';
import { factsShown, fixId, outcomeId } from './ids.ts';
import type { Outcome, PluginReport } from './types.ts';

/** What the chosen client does with a plugin, before it is put in words. */
export interface Judged {
  survey: Survey;
  result: ClientResult;
  reading: Reading;
  tree: DecisionTree;
}

export async function judge(survey: Survey, { client: id, reading = 'spec' }: LoadOptions): Promise<Judged> {
  const client = findClient(id);
  if (!client) throw new Refusal(`There is no client profile ${code(id ?? '')}.`);
  if (!READINGS.includes(reading)) throw new Refusal(`There is no reading ${code(reading)}.`);
  const result = await survey.resultFor(client, reading);
  const { run } = result;
  const tree = result.tree(survey.components);
  const notes = run && tree.decision.status === 'loaded' ? overflowNotes(run, survey.facts.subject.name) : [];
  const decision = notes.reduce(withNote, tree.decision);
  return { survey, result, reading: isModelled(client) ? 'spec' : reading, tree: { ...tree, decision } };
}

export function reportOf({ survey, result, reading, tree }: Judged): PluginReport {
  const { facts: plugin, components } = survey;
  const { locate, draft } = plugin.version ?? CURRENT;
  let conforms = true;

  function outcomeOf(node: DecisionTree, above?: Excuse): Outcome {
    const { facts, decision, loadsIn, children } = node;
    const { status, cause } = decision;
    const excuse = excuseFor(decision) ?? above;
    if (facts.found.some(({ severity }) => severity === 'error')) conforms = false;
    // Spreading `subject` into a literal is many times slower, and this runs for each entry on every keystroke.
    const outcome: Outcome = Object.assign({}, facts.subject, {
      id: outcomeId(facts),
      status,
      section: locate(SECTIONS[facts.section]),
      location: facts.location,
      checks: facts.checks,
      findings: factsShown(node).map((fact, index) => findingOf(plugin, fact, (fix) => fixId(facts, index, fix))),
      children: children.map((child) => outcomeOf(child, excuse)),
    });
    if (cause && 'launch' in outcome) outcome.launch = undefined;
    if (status === 'failed') outcome.cause = cause?.rule.id;
    if (loadsIn) outcome.loadsIn = loadsIn;
    if (isUncertain(decision)) outcome.uncertain = true;
    if (cannotStart(decision)) outcome.cannotStart = true;
    if (excuse) outcome.excuse = excuse;
    if (isCutShort(decision)) outcome.cutShort = true;
    const needs = needsOf(decision);
    if (needs) outcome.needs = needs;
    return outcome;
  }

  const outcome = { ...outcomeOf(tree), ...plugin.subject };
  const unshown = components.filter(
    (one) => !one.isPortable && !result.extras.has(one) && !(result.client.basis && CLIENT_KINDS.includes(one.kind)),
  );
  const isCounted = survey.counted.some(({ client }) => client === result.client);
  return {
    specVersion: plugin.version?.id ?? null,
    ...(draft && { draft }),
    ...(plugin.linksUnseen && { linksUnseen: true }),
    client: result.client.id,
    reading,
    conforms,
    counts: [...survey.counted, ...(isCounted ? [] : [result])].map((one) => countOf(one, survey)),
    foundByOthers: byKind((kind) => unshown.filter((one) => one.kind === kind).length),
    outcome,
  };
}

/** Says what a client does with these files. A bad plugin is an ordinary result; only unreadable input throws. */
export async function loadPlugin(files: Files, options: LoadOptions = {}): Promise<PluginReport> {
  return reportOf(await judge(await surveyPlugin(files, options), options));
}
