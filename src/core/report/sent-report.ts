// A report as the page shows it hides only likely secrets. These are for one that is printed, copied or handed on.

import { masked } from '../masking/likely.ts';
import { maskArguments, maskField, maskNamed, maskQuotes, maskSentence, maskText } from '../masking/sent.ts';
import { isComponentKind, typeOfEntry } from '../spec/components.ts';
import type { Finding, Launch, Outcome, PluginReport } from './types.ts';

function maskLaunch(launch: Launch): Launch {
  if (launch.transport !== 'stdio')
    return { ...launch, url: maskField(launch.url, 'url'), headers: launch.headers.map(maskNamed) };
  const { command, args, cwd, env } = launch;
  return {
    ...launch,
    command: maskField(command, 'command'),
    args: maskArguments(command, args),
    cwd: cwd && maskField(cwd, 'cwd'),
    env: env.map(maskNamed),
  };
}

function maskFinding(finding: Finding, mask: (sentence: string) => string): Finding {
  const { message, hint, fixes } = finding;
  return {
    ...finding,
    message: mask(message),
    hint: hint && mask(hint),
    ...(fixes && { fixes: fixes.map(({ id, label, safe, forAll }) => ({ id, label: mask(label), safe, forAll })) }),
  };
}

/** Names and paths stay, since they say what the report is about. */
function maskOutcome(outcome: Outcome): Outcome {
  const hasSettings = isComponentKind(outcome.kind) && typeOfEntry(outcome.kind)?.writtenIn === 'json';
  const mask = (sentence: string): string => (hasSettings ? maskSentence(sentence) : maskQuotes(sentence, maskText));
  const own = {
    ...outcome,
    findings: outcome.findings.map((finding) => maskFinding(finding, mask)),
    children: outcome.children.map(maskOutcome),
  };
  own.needs &&= mask(own.needs);
  if ('launch' in own) own.launch &&= maskLaunch(own.launch);
  if (own.kind === 'plugin') own.version &&= maskText(own.version);
  if ('description' in own) own.description &&= maskText(own.description);
  if ('listedAs' in own && own.listedAs !== own.name) own.listedAs &&= maskText(own.listedAs);
  if (own.kind === 'skill') {
    if (own.declaredName !== own.name) own.declaredName &&= maskText(own.declaredName);
    own.allowedTools &&= maskText(own.allowedTools);
    own.listedTools &&= own.listedTools.map(maskText);
  }
  return own;
}

/** For the reason of a count, a marketplace or an install. */
export function maskReason<Holder extends { reason?: string }>(holder: Holder): Holder {
  return holder.reason ? { ...holder, reason: maskQuotes(holder.reason, maskText) } : holder;
}

export function maskReport(report: PluginReport): PluginReport {
  const outcome = maskOutcome(report.outcome);
  const counts = report.counts.map(maskReason).map((count) => {
    const { marketplace } = count;
    return marketplace?.entry ? { ...count, marketplace: { ...marketplace, entry: masked(marketplace.entry) } } : count;
  });
  return outcome.kind === 'plugin' ? { ...report, counts, outcome } : report;
}
