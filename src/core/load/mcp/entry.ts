import type { FileNode } from '../../base/files/tree.ts';
import { masked } from '../../base/masking/likely.ts';
import { membersOf, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { isExpanded, placeholdersIn } from '../../spec/placeholders.ts';
import type { SectionId } from '../../spec/sections.ts';
import { locate } from '../reading/json-file.ts';
import type { PluginReader } from '../reading/reader.ts';
import type { Inspection } from '../rules/inspection.ts';
import * as rules from './server-rules.ts';

/** One entry that is being checked. */
export interface Entry {
  reader: PluginReader;
  inspection: Inspection;
  document: TextDocument;
  node: JsonNode;
  /** The plugin's files that it runs, as its command and arguments are checked. */
  started: StartedFile[];
}

export interface StartedFile {
  value: TextValue;
  path: string;
  node: FileNode;
  /** It is the command itself, and no interpreter's script. */
  isProgram: boolean;
}

export interface TextValue {
  node: JsonNode;
  text: string;
}

/** A value of another type has been reported by the schema, and is passed over here. */
export function textField({ node: server }: Entry, name: string): TextValue | undefined {
  const node = valueOf(server, name);
  const text = textOf(node);
  return node && text !== undefined ? { node, text } : undefined;
}

export function membersOfField({ node }: Entry, name: string): Member[] {
  return [...membersOf(valueOf(node, name)).values()];
}

/** For a field that is expanded. Says whether it holds a placeholder that is not. */
export function warnOfUnknownPlaceholders({ inspection, document }: Entry, { node, text }: TextValue): boolean {
  const unknown = placeholdersIn(text).filter((placeholder) => !isExpanded(placeholder));
  if (unknown.length > 0) inspection.report(rules.unknownPlaceholder, locate(document, node), document, node, unknown);
  return unknown.length > 0;
}

/** For a field that is never expanded. Says whether it holds any placeholder. */
export function warnOfPlaceholders(
  { inspection, document }: Entry,
  { node, text }: TextValue,
  place: string,
  section: SectionId,
): boolean {
  const [placeholder] = placeholdersIn(text);
  if (placeholder !== undefined)
    inspection.report(rules.literalPlaceholder, locate(document, node), placeholder, place, section);
  return placeholder !== undefined;
}

/** Gives the value as it may be shown. */
export function hideSecrets(
  { inspection, document }: Entry,
  { node, text }: TextValue,
  name: string,
  place: () => string,
  section: SectionId,
): string {
  const shown = masked(text, name);
  if (shown !== text) inspection.report(rules.likelySecret, locate(document, node), place(), section);
  return shown;
}
