// A report as the page shows it hides only likely secrets. These are for one that is printed, copied or handed on.

import { opaqueSpans, opaqueSpansOfQuote } from '../base/masking/harmless.ts';
import { covered, merged, nameOfArgument, secretSpans } from '../base/masking/likely.ts';
import { randomSpans } from '../base/masking/words.ts';
import type { Span } from '../base/text/document.ts';
import { isComponentKind, typeOfEntry } from '../spec/components.ts';
import type { Finding, Launch, NamedValue, Outcome, PluginReport } from './types.ts';

const nothingIsPublic = (): boolean => false;

export function maskText(text: string): string {
  return covered(text, merged([...secretSpans(text), ...randomSpans(text, nothingIsPublic)]));
}

export function maskSetting(value: string, name: string): string {
  return covered(value, merged(opaqueSpans(value, name, nothingIsPublic)));
}

function maskQuotes(sentence: string, spansOf: (quote: string) => Span[]): string {
  return sentence.replaceAll(/`([^`]*)`/g, (_all, quote: string) => `\`${covered(quote, merged(spansOf(quote)))}\``);
}

/** For a sentence that may quote a server's settings. */
export function maskSentence(sentence: string): string {
  return maskQuotes(sentence, opaqueSpansOfQuote);
}

function maskLaunch(launch: Launch): Launch {
  const named = ({ name, value }: NamedValue): NamedValue => ({
    name: maskText(name),
    value: maskSetting(value, name),
  });
  if (launch.transport !== 'stdio')
    return { ...launch, url: maskSetting(launch.url, 'url'), headers: launch.headers.map(named) };
  const { command, args, cwd, env } = launch;
  return {
    ...launch,
    command: maskSetting(command, 'command'),
    args: args.map((arg, index) => maskSetting(arg, nameOfArgument(args[index - 1], arg))),
    cwd: cwd && maskSetting(cwd, 'cwd'),
    env: env.map(named),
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
  const mask = (sentence: string): string =>
    maskQuotes(sentence, hasSettings ? opaqueSpansOfQuote : (quote) => randomSpans(quote, nothingIsPublic));
  const own = {
    ...outcome,
    findings: outcome.findings.map((finding) => maskFinding(finding, mask)),
    children: outcome.children.map(maskOutcome),
  };
  if ('launch' in own) own.launch &&= maskLaunch(own.launch);
  if (own.kind === 'plugin') own.version &&= maskText(own.version);
  if (own.kind === 'skill') {
    if (own.declaredName !== own.name) own.declaredName &&= maskText(own.declaredName);
    own.description &&= maskText(own.description);
    own.allowedTools &&= maskText(own.allowedTools);
    own.listedTools &&= own.listedTools.map(maskText);
  }
  return own;
}

export function maskReport(report: PluginReport): PluginReport {
  const outcome = maskOutcome(report.outcome);
  return outcome.kind === 'plugin' ? { ...report, outcome } : report;
}
