// Single values as a report, a review or a list shows them to someone else.
import { covered, merged, secretSpans, secretSpansOfValue } from './likely.ts';
import { proseSecrets } from './prose.ts';
import { labelOfField, labelOfName, labelsOfArguments } from './roles.ts';
import type { Label } from './roles.ts';
import { secretsInName, settingSecrets } from './settings.ts';

const nothingIsPublic = (): boolean => false;

export function maskText(text: string): string {
  return covered(text, merged([...secretSpans(text), ...proseSecrets(text, nothingIsPublic)]));
}

export function maskSetting(value: string, label: Label): string {
  return covered(
    value,
    merged([...secretSpansOfValue(value, label.key), ...settingSecrets(value, label, nothingIsPublic)]),
  );
}

export function maskField(value: string, field: string): string {
  return maskSetting(value, labelOfField(field, value));
}

export function maskArguments(command: string, args: readonly string[]): string[] {
  return labelsOfArguments(command, args).map((label, index) => maskSetting(args[index] ?? '', label));
}

function maskName(name: string): string {
  return covered(name, merged(secretsInName(name, nothingIsPublic)));
}

/** A variable or a header. */
export function maskNamed({ name, value }: { name: string; value: string }): { name: string; value: string } {
  return {
    name: /[\s:=]/.test(name) ? maskName(name) : maskText(name),
    value: maskSetting(value, labelOfName(name, value)),
  };
}

export function maskQuotes(sentence: string, mask: (quote: string) => string): string {
  return sentence.replaceAll(/`([^`]*)`/g, (_all, quote: string) => `\`${mask(quote)}\``);
}

/** For a sentence that may quote a server's settings. */
export function maskSentence(sentence: string): string {
  return maskQuotes(sentence, maskName);
}
