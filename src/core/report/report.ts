import type { Files } from '../base/files/tree.ts';
import { Refusal } from '../base/limits.ts';
import { code } from '../base/masking/quoting.ts';
import type { Decision } from '../clients/apply.ts';
import { applyClient } from '../clients/apply.ts';
import type { LoadOptions } from '../clients/options.ts';
import { findClient } from '../clients/profiles.ts';
import { READINGS } from '../clients/readings.ts';
import { CHOICES } from '../load/fixes/fix.ts';
import type { PluginFacts } from '../load/load.ts';
import { inspectPlugin } from '../load/load.ts';
import type { Fact, Facts } from '../load/rules/inspection.ts';
import { CURRENT } from '../load/versions.ts';
import { SECTIONS } from '../spec/sections.ts';
import { fixId, outcomeId } from './ids.ts';
import { wordingOf } from './messages/index.ts';
import type { Finding, FixOffer, Outcome, PluginReport } from './types.ts';

const SYMLINKS_UNSEEN =
  'Browsers leave symlinks out of a dropped folder: if this is one, open a zip of the folder instead.';

/** Applies the client to the facts, and puts the result in words. */
export function reportOf(plugin: PluginFacts, { client: clientId, reading = 'spec' }: LoadOptions): PluginReport {
  const client = findClient(clientId);
  if (!client) throw new Refusal(`There is no client profile ${code(clientId ?? '')}.`);
  if (!READINGS.includes(reading)) throw new Refusal(`There is no reading ${code(reading)}.`);
  const { locate, draft } = plugin.version ?? CURRENT;
  let conforms = true;

  function findingOf(facts: Facts, fact: Fact, factIndex: number): Finding {
    const { rule, severity, location, check } = fact;
    const { message, hint } = wordingOf(fact);
    const fixes = fact.fixes.map(({ label, safe, choice }, index): FixOffer => ({
      id: fixId(facts, factIndex, index),
      label,
      safe,
      forAll: choice && CHOICES[choice],
      choice,
    }));
    if (severity === 'error') conforms = false;
    return {
      rule: rule.id,
      severity,
      title: rule.title,
      message,
      hint: plugin.linksUnseen && rule.missesPath ? `${hint} ${SYMLINKS_UNSEEN}` : hint,
      ...location,
      section: locate(SECTIONS[fact.section]),
      check,
      ...(rule.disputed && { disputed: true }),
      ...(rule.limit && { limit: true }),
      ...(fixes.length > 0 && { fixes }),
    };
  }

  function outcomeOf({ facts, status, cause, note, loadsIn, children }: Decision): Outcome {
    const { subject, found } = facts;
    // Spreading `subject` into a literal is many times slower, and this runs for each entry on every keystroke.
    const outcome: Outcome = Object.assign({}, subject, {
      id: outcomeId(facts),
      status,
      section: locate(SECTIONS[facts.section]),
      location: facts.location,
      checks: facts.checks,
      findings: (note ? [...found, note] : found).map((fact, index) => findingOf(facts, fact, index)),
      children: children.map(outcomeOf),
    });
    if (cause && 'launch' in outcome) outcome.launch = undefined;
    if (status === 'failed') outcome.cause = cause?.rule.id;
    if (loadsIn) outcome.loadsIn = loadsIn;
    return outcome;
  }

  const outcome = { ...outcomeOf(applyClient(plugin, client, reading)), ...plugin.subject };
  return {
    specVersion: plugin.version?.id ?? null,
    ...(draft && { draft }),
    ...(plugin.linksUnseen && { linksUnseen: true }),
    client: client.id,
    reading,
    conforms,
    outcome,
  };
}

/** Says what a client does with these files. A bad plugin is an ordinary result; only unreadable input throws. */
export async function loadPlugin(files: Files, options: LoadOptions = {}): Promise<PluginReport> {
  return reportOf(await inspectPlugin(files, options), options);
}
