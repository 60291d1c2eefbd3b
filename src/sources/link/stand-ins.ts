// Some clients judge a body: by its size, or by a word in it. A link that leaves such a body out sends a stand-in.
import { sizeOf } from '../../core/base/files/content.ts';
import type { Span } from '../../core/base/text/document.ts';
import * as rules from '../../core/clients/rules.ts';
import type { Survey } from '../../core/clients/survey.ts';
import { fileOf } from '../../core/report/places.ts';

const NOTE = 'The link leaves out this text, and keeps its size with spaces';

/** By the path of each file that needs a stand-in: the numbers of the lines for which a client refuses it. */
export function judgedBodies({ counted, components, parts }: Survey): Map<string, number[]> {
  // Some clients drop a command or an agent that has no body.
  const prompts = parts.seen.entries.filter(({ subject }) => subject.kind === 'command' || subject.kind === 'agent');
  const bodies = new Map<string, number[]>(prompts.map(({ location }) => [fileOf(location), []]));
  for (const { decisionFor } of counted)
    for (const { rule, location } of components.flatMap((component) => decisionFor(component).notes)) {
      if (rule !== rules.refuses && rule !== rules.cutsShort) continue;
      const lines = bodies.get(fileOf(location)) ?? [];
      if (rule === rules.refuses && location.range) lines.push(location.range.start.line);
      bodies.set(fileOf(location), lines);
    }
  return bodies;
}

/** As many bytes as the body, with only those lines of it. Gives `undefined` if one of them holds a secret. */
export function standInBody(
  text: string,
  bodyStart: number,
  lines: readonly number[],
  secrets: readonly Span[],
): string | undefined {
  let [shown, number] = ['', 0];
  for (const { 0: line, index } of lines.length > 0 ? text.matchAll(/[^\r\n]*(\r\n?|\n|$)/g) : []) {
    if (!lines.includes(++number) || index < bodyStart) continue;
    if (secrets.some(({ start, end }) => start < index + line.length && end > index)) return undefined;
    shown += line.trimStart();
  }
  const body = text.slice(bodyStart);
  // A client may trim it before it measures it.
  const [lead, tail] = [
    body.slice(0, body.length - body.trimStart().length),
    body.trimStart().slice(body.trim().length),
  ];
  const room = sizeOf({ text: body.trim() }) - sizeOf({ text: shown });
  return room > 0 ? `${lead}${shown}${NOTE.padEnd(room).slice(0, room - 1)}.${tail}` : lead + shown.trimEnd() + tail;
}
