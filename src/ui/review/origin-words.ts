import { code } from '../../core/base/masking/quoting.ts';
import { listed } from '../../core/base/text/wording.ts';
import type { Pin } from '../../core/tools/review/fetchers.ts';
import type { CodeOrigin } from '../../core/tools/review/origin.ts';
import type { PillTone } from '../controls/Pill.tsx';

/** The loosest first. */
const PINS: [pin: Pin, word: string, sentence: string][] = [
  ['none', 'Fetched, unpinned', 'No exact version is named, so what runs can change without the plugin changing.'],
  ['tag', 'Fetched, by tag', 'Its publisher can move that tag.'],
  ['exact', 'Fetched, pinned', 'That is one exact version.'],
];

export function originInWords({
  isShell,
  bundled,
  fetches,
}: CodeOrigin): [word: string, tone: PillTone, sentences: string] {
  if (isShell) return ['Shell command', 'warning', 'A shell reads the text below, and may run or fetch anything.'];
  const own = !bundled
    ? ''
    : bundled.isMissing
      ? `It is meant to run ${code(bundled.file)}, which is not in the plugin.`
      : `It runs the plugin’s ${code(bundled.file)}${bundled.interpreter ? `, with the user’s ${code(bundled.interpreter)}` : ''}.`;
  const groups = PINS.flatMap(([pin, word, sentence]) => {
    const targets = fetches.filter((one) => one.pin === pin).map(({ target }) => code(target));
    return targets.length > 0 ? [{ pin, word, text: `At launch it downloads ${listed(targets)}. ${sentence}` }] : [];
  });
  const [loosest] = groups;
  if (loosest)
    return [
      loosest.word,
      loosest.pin === 'exact' ? 'neutral' : 'warning',
      [own, ...groups.map(({ text }) => text)].join(' '),
    ];
  if (!bundled) return ['On the machine', 'neutral', 'It runs a program that the user must already have.'];
  return bundled.isMissing ? ['Missing', 'warning', own] : ['Bundled', 'neutral', own];
}
