import type { TextDocument } from '../../base/text/document.ts';
import { CHARACTERS_PER_TOKEN } from '../../base/text/tokens.ts';
import { CLIENT_VARIABLE } from '../../formats/variables.ts';
import type { Inspection } from '../rules/inspection.ts';
import * as rules from './body-rules.ts';

const ADVISED_LINES = 500;
const ADVISED_TOKENS = 5000;

export function adviseOnLength(inspection: Inspection, document: TextDocument, bodyStart: number): void {
  const { text } = document;
  const lineEnd = document.lineEnd === '\r' ? '\r' : '\n';
  let lines = 0;
  let firstTooMany = 0;
  for (let start = bodyStart; start < text.length; start = text.indexOf(lineEnd, start) + 1 || text.length) {
    if (++lines === ADVISED_LINES + 1) firstTooMany = start;
  }
  const tokens = (text.length - bodyStart) / CHARACTERS_PER_TOKEN;
  if (lines > ADVISED_LINES) {
    const place = document.lineAround(firstTooMany);
    inspection.report(rules.longBody, document.at(place), { size: lines, unit: 'lines', advised: ADVISED_LINES });
  } else if (tokens > ADVISED_TOKENS) {
    const place = document.lineAround(bodyStart + ADVISED_TOKENS * CHARACTERS_PER_TOKEN);
    inspection.report(rules.longBody, document.at(place), { size: tokens, unit: 'tokens', advised: ADVISED_TOKENS });
  }
}

const ANY_CLIENT_VARIABLE = new RegExp(CLIENT_VARIABLE);

export function warnOfClientVariable(inspection: Inspection, document: TextDocument, bodyStart: number): void {
  const match = ANY_CLIENT_VARIABLE.exec(document.text.slice(bodyStart));
  if (!match) return;
  const [variable, start] = [match[0], bodyStart + match.index];
  const location = document.at({ start, end: start + variable.length });
  inspection.report(
    rules.clientVariable,
    location,
    { variable },
    { restsOn: [{ path: document.file, part: 'whole' }] },
  );
}
