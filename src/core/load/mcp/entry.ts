import type { FileNode } from '../../base/files/tree.ts';
import { membersOf, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { PORTABLE_PLACEHOLDER, withPortablePlaceholders } from '../../formats/variables.ts';
import { masked } from '../../masking/likely.ts';
import { code } from '../../masking/quoting.ts';
import { isExpanded, placeholdersIn } from '../../spec/placeholders.ts';
import type { SectionId } from '../../spec/sections.ts';
import { locate } from '../reading/json-file.ts';
import type { PluginReader } from '../reading/reader.ts';
import type { Inspection } from '../rules/inspection.ts';
import { rewrite } from './fixes.ts';
import type { SecretPlace, UnexpandedPlace } from './server-rules.ts';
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
  if (unknown.length === 0) return false;
  const portable = unknown.map((placeholder) => PORTABLE_PLACEHOLDER.get(placeholder)).find(Boolean);
  const fixes = portable
    ? [rewrite(document, node, `Use ${code(portable)}`, withPortablePlaceholders(text), true)]
    : [];
  inspection.report(rules.unknownPlaceholder, locate(document, node), { placeholders: unknown, portable }, { fixes });
  return true;
}

const SECTION_OF_PLACE: Record<UnexpandedPlace | SecretPlace['place'], SectionId> = {
  command: '7.2.1/stdio',
  argument: '9.2',
  variable: '9.2',
  'variable-name': '9.2',
  url: '7.2.1/remote',
  header: '7.2.1/remote',
  headers: '7.2.1/remote',
};

/** For a field that is never expanded. Says whether it holds any placeholder. */
export function warnOfPlaceholders(
  { inspection, document }: Entry,
  { node, text }: TextValue,
  place: UnexpandedPlace,
): boolean {
  const [placeholder] = placeholdersIn(text);
  if (placeholder !== undefined)
    inspection.report(
      rules.literalPlaceholder,
      locate(document, node),
      { placeholder, place },
      { section: SECTION_OF_PLACE[place] },
    );
  return placeholder !== undefined;
}

/** Gives the value as it may be shown. */
export function hideSecrets(
  { inspection, document }: Entry,
  { node, text }: TextValue,
  { place, name }: SecretPlace,
): string {
  const shown = masked(text, name);
  if (shown !== text)
    inspection.report(
      rules.likelySecret,
      locate(document, node),
      { place, name },
      { section: SECTION_OF_PLACE[place] },
    );
  return shown;
}
