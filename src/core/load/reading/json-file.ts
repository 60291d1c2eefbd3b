import type { FileNode, Files } from '../../base/files/tree.ts';
import { spanOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import { parseJson } from '../../base/syntax/json.ts';
import type { TextDocument } from '../../base/text/document.ts';
import type { Location } from '../../base/text/location.ts';
import type { SectionId } from '../../spec/sections.ts';
import type { Fix } from '../fixes/fix.ts';
import { splice } from '../fixes/fix.ts';
import { removeSpan } from '../fixes/json-changes.ts';
import { Inspection } from '../rules/inspection.ts';
import type { Fact } from '../rules/inspection.ts';
import type { MissingField } from '../schema/shape.ts';
import { PluginReader } from './reader.ts';
import type { Found } from './reader.ts';
import * as rules from './syntax-rules.ts';

// A file can contain a million comments. Later ones are reported once these are fixed.
const MOST_FAULTS = 1000;

export interface JsonFile {
  document: TextDocument;
  root: JsonNode;
  /** The syntax is broken, and `root` is a guess: good for listing names, and not for finding faults. */
  isGuess: boolean;
}

/** Reads a file that must hold a JSON object, and reports why it does not. */
export async function readJsonObject(
  reader: PluginReader,
  inspection: Inspection,
  file: Found<FileNode>,
  section: SectionId,
): Promise<JsonFile | undefined> {
  reader.reserve([file.node]);
  const document = await reader.readText(inspection, file, section);
  if (!document) return undefined;
  const { path } = file.location;
  const { root, faults } = parseJson(document.text);
  for (const fault of faults.slice(0, MOST_FAULTS)) {
    const location = document.at(fault.span);
    if (fault.kind === 'syntax') inspection.report(rules.invalid, location, { path, ...fault.why }, { section });
    else if (fault.kind === 'too-deep') inspection.report(rules.tooDeep, location, {}, { section });
    else if (fault.kind === 'comment') {
      const fix: Fix = {
        label: 'Remove the comment',
        safe: false,
        choice: 'remove-comment',
        changes: () => [removeSpan(document, fault.span)],
      };
      inspection.report(rules.comment, location, { path }, { section, fixes: [fix] });
    } else {
      const fix: Fix = { label: 'Remove the comma', safe: true, changes: () => [splice(document, fault.span, '')] };
      inspection.report(rules.trailingComma, location, { path }, { section, fixes: [fix] });
    }
  }
  const isGuess = faults.some(({ kind }) => kind === 'syntax');
  if (root?.type === 'object') return { document, root, isGuess };
  if (root && !isGuess)
    inspection.report(rules.notAnObject, locate(document, root), { path, found: root.type }, { section });
  return undefined;
}

/** For work other than loading. `fault` says why the file is unusable. A file that is not there gives neither. */
export async function readJsonAt(files: Files, path: string): Promise<{ json?: JsonFile; fault?: Fact }> {
  const reader = new PluginReader(files);
  const inspection = new Inspection('package/rest');
  const file = reader.findFile(inspection, path, '6.2');
  const json = typeof file === 'string' ? undefined : await readJsonObject(reader, inspection, file, '5.2');
  return json && !json.isGuess ? { json } : { fault: inspection.found.at(-1) };
}

/** For a file whose top need not be an object. It reports no fault. */
export async function readAnyJsonAt(files: Files, path: string): Promise<JsonFile | undefined> {
  const [reader, inspection] = [new PluginReader(files), new Inspection('package/rest')];
  const file = reader.findFile(inspection, path, '6.2');
  const document = typeof file === 'string' ? undefined : await reader.readText(inspection, file, '5.2');
  const root = document && parseJson(document.text).root;
  return document && root && { document, root, isGuess: false };
}

export function locate(document: TextDocument, node: JsonNode): Location {
  return document.at(spanOf(node));
}

/** Where to point at something that an object lacks: its key, or else its opening brace. */
export function locateObject(document: TextDocument, object: JsonNode): Location {
  const key = object.parent?.type === 'property' ? object.parent.children?.[0] : undefined;
  return key ? locate(document, key) : document.at({ start: object.offset, end: object.offset + 1 });
}

export function locateMissing(document: TextDocument, { misspelt, object }: MissingField): Location {
  return misspelt ? locate(document, misspelt.key) : locateObject(document, object);
}

export function reportRepeats(
  inspection: Inspection,
  document: TextDocument,
  repeats: readonly Member[],
  section: SectionId,
): void {
  for (const { name, key } of repeats)
    inspection.report(rules.duplicateKey, locate(document, key), { key: name }, { section });
}
