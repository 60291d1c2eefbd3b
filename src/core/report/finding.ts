import type { LoadDecision } from '../clients/decision.ts';
import * as client from '../clients/rules.ts';
import { CHOICES } from '../load/fixes/fix.ts';
import type { PluginFacts } from '../load/load.ts';
import { isFactOf } from '../load/rules/inspection.ts';
import type { Fact } from '../load/rules/inspection.ts';
import { CURRENT } from '../load/versions.ts';
import { code } from '../masking/quoting.ts';
import { SECTIONS } from '../spec/sections.ts';
import { wordingOf } from './messages/index.ts';
import type { Evidence, Finding, FixOffer } from './types.ts';

const SYMLINKS_UNSEEN =
  'Browsers leave symlinks out of a dropped folder: if this is one, open a zip of the folder instead.';

const TRAIT_RULES = [
  client.refuses,
  client.looksElsewhere,
  client.doesNotLook,
  client.losesSymlink,
  client.cannotStart,
  client.cutsShort,
  client.needs,
  client.remark,
  client.turnedOff,
];

export function traitIn(fact: Fact): client.TraitData | undefined {
  for (const rule of TRAIT_RULES) if (isFactOf(fact, rule)) return fact.data;
  if (isFactOf(fact, client.cannotInstall)) return fact.data;
  return isFactOf(fact, client.unknown) && fact.data.doubt === 'trait' ? fact.data : undefined;
}

/** What the user must supply, in a few words. */
export function needsOf({ status, notes }: LoadDecision): string | undefined {
  const names = notes.flatMap((note) => (isFactOf(note, client.needs) ? (note.data.detail ?? 'a setting') : []));
  return (status === 'loaded' || status === 'ignored') && names.length > 0 ? code(names.join(', ')) : undefined;
}

/** `own` is a trait's evidence. Without one, the example of the rule shows it. */
function evidenceOf(
  { basis }: client.TraitData['client'],
  own: string | undefined,
  rule: string,
): Evidence | undefined {
  if (basis?.kind === 'ran') return { version: basis.version, fixture: own ?? `rules/${rule}/failing` };
  if (basis?.kind !== 'source') return undefined;
  return { source: `https://github.com/${basis.repository}/${own ? 'blob' : 'tree'}/${basis.commit}/${own ?? ''}` };
}

function evidenceFor(fact: Fact): Evidence | undefined {
  if (isFactOf(fact, client.tolerates))
    return evidenceOf(fact.data.client, fact.data.evidence, fact.data.error.rule.id);
  if (isFactOf(fact, client.refusesDraft)) return evidenceOf(fact.data.client, undefined, fact.rule.id);
  if (isFactOf(fact, client.lacksTransport)) return evidenceOf(fact.data.client, undefined, 'server/sse-deprecated');
  const data = traitIn(fact);
  return data && evidenceOf(data.client, data.trait.evidence, fact.rule.id);
}

export function findingOf(plugin: PluginFacts, fact: Fact, idOfFix: (index: number) => string): Finding {
  const { rule, severity, location, check } = fact;
  const { message, hint } = wordingOf(fact);
  const evidence = check === 'client/support' && evidenceFor(fact);
  const fixes = fact.fixes.map(({ label, safe, choice, copies }, index): FixOffer => ({
    id: idOfFix(index),
    label,
    safe,
    forAll: choice && CHOICES[choice],
    choice,
    copies,
  }));
  return {
    rule: rule.id,
    severity,
    title: rule.title,
    message,
    hint: plugin.linksUnseen && rule.missesPath ? `${hint} ${SYMLINKS_UNSEEN}` : hint,
    ...location,
    section: (plugin.version ?? CURRENT).locate(SECTIONS[fact.section]),
    check,
    ...(rule.disputed && { disputed: true }),
    ...(rule.limit && { limit: true }),
    ...(evidence && { evidence }),
    ...(fixes.length > 0 && { fixes }),
  };
}
