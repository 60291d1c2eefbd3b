// Text that a generator or a guide's sample leaves for the author to replace.
import type { Field } from '../../base/syntax/field.ts';
import { textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import { readMarkdown } from '../../base/syntax/markdown.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { locate } from '../reading/json-file.ts';
import type { Inspection } from '../rules/inspection.ts';
import { templateText } from './rules.ts';

/** It is marked as unfinished, or it talks about a description instead of being one. */
const DESCRIPTION =
  /^\W{0,2}(?:TODO(?::|\W*$| - )|TBD\W*$|[Rr]eplace (?:this )?with (?:a |the )?description|(?:(?:A|An) )?(?:(?:[Bb]rief|[Ss]hort|[Cc]lear) )?(?:(?:[Pp]lugin|[Ss]kill) )?[Dd]escription(?: of what (?:this|the) (?:skill|plugin)|\W*$)|(?:(?:Say|Describe|Explain) w|W)hat (?:this|the) (?:skill|plugin) (?:does|is for))/;
const AUTHOR = /^\W?(?:TODO\b|(?:your|author) name\W?$)/i;
/** Each is a whole line. A plain `TODO:` is an author's own note. */
const BODY_LINE =
  /^(?:\[TODO: [^\r\n]{1,500}\]|Replace this line with the steps.*|# Insert instructions below|Instructions for the agent to follow when this skill is activated\.)$/gm;
/** Searching for these first is several times faster. */
const BODY_STARTS = ['[TODO: ', 'Replace this line', '# Insert instructions', 'Instructions for the agent'];

/** For a manifest in any format. */
export function warnOfTemplateManifest(inspection: Inspection, document: TextDocument, manifest: JsonNode): void {
  const author = valueOf(manifest, 'author');
  const fields = [
    ['description', valueOf(manifest, 'description'), DESCRIPTION],
    ['author', valueOf(author, 'name') ?? author, AUTHOR],
  ] as const;
  for (const [place, node, pattern] of fields)
    if (node && pattern.test(textOf(node) ?? '')) inspection.report(templateText, locate(document, node), { place });
}

export function warnOfTemplateSkill(
  inspection: Inspection,
  document: TextDocument,
  description: Field | undefined,
  bodyStart: number,
): void {
  const { text, file } = document;
  if (description) {
    // YAML reads `[TODO: …]` as a list.
    const { start, end } = description.valueSpan;
    if (DESCRIPTION.test((description.text ?? text.slice(start, end)).trim()))
      inspection.report(
        templateText,
        document.at({ start, end }),
        { place: 'skill-description' },
        { section: 'skills/description' },
      );
  }
  if (!BODY_STARTS.some((start) => text.includes(start))) return;
  const lines = [...text.matchAll(BODY_LINE)].filter(({ index }) => index >= bodyStart);
  if (lines.length === 0) return;
  // A skill may show a template in a code block.
  const { code, unreadFrom = Infinity } = readMarkdown(text, { isWanted: () => false });
  let next = 0;
  const line = lines.find(({ index }) => {
    while ((code[next]?.end ?? Infinity) <= index) next++;
    return index < Math.min(unreadFrom, code[next]?.start ?? Infinity);
  });
  if (line)
    inspection.report(
      templateText,
      document.at(document.lineAround(line.index)),
      { place: 'skill-body' },
      { section: 'skills/format', restsOn: [{ path: file, part: 'whole' }] },
    );
}
