import { membersOf, spanOf, textAt, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { code } from '../../masking/quoting.ts';
import { splice } from '../fixes/fix.ts';
import type { Fix } from '../fixes/fix.ts';
import {
  insertInto,
  memberSource,
  objectSource,
  outdentedSource,
  removeMember,
  replaceNode,
  setText,
} from '../fixes/json-changes.ts';

/** Reads npm's form too: `Name <email> (url)`. */
export function authorToObject(document: TextDocument, node: JsonNode): Fix | undefined {
  const text = textOf(node);
  if (text === undefined) return undefined;
  return {
    label: 'Make it an object',
    safe: true,
    changes: () => {
      const parts = /^(?<name>[^<(]{1,200}?) ?(?:<(?<email>[^>]+)>)? ?(?:\((?<url>https?:[^)]+)\))?$/.exec(
        text,
      )?.groups;
      const members = Object.entries<string | undefined>(parts ?? { name: text }).flatMap(([name, value]) =>
        value === undefined ? [] : [memberSource(name, JSON.stringify(value))],
      );
      return [splice(document, spanOf(node), `{ ${members.join(', ')} }`)];
    },
  };
}

export function keywordsIn(text: string): string[] {
  return text.split(/[,，、]/).flatMap((keyword) => keyword.trim() || []);
}

/** Text with no comma is left to `retype`. */
export function splitKeywords(document: TextDocument, node: JsonNode): Fix | undefined {
  const text = textOf(node) ?? '';
  const keywords = keywordsIn(text);
  if (keywords.length === 0 || keywords[0] === text.trim()) return undefined;
  return {
    label: 'Split it at the commas',
    safe: true,
    changes: () => [splice(document, spanOf(node), `[${keywords.map((word) => JSON.stringify(word)).join(', ')}]`)],
  };
}

export function repositoryToUrl(document: TextDocument, node: JsonNode): Fix | undefined {
  const url = textAt(node, 'url');
  if (url === undefined) return undefined;
  return {
    label: 'Keep only its URL',
    safe: membersOf(node).size === 1,
    changes: () => [setText(document, node, url)],
  };
}

const EXAMPLE_NAMESPACE = 'com.example.client';

/** Only the author knows which client the field is for, so this takes the first namespace there, or an example. */
export function moveIntoExtensions(document: TextDocument, manifest: JsonNode, member: Member): Fix | undefined {
  const extensions = valueOf(manifest, 'extensions');
  const [existing] = membersOf(extensions).values();
  if (extensions && extensions.type !== 'object') return undefined;
  if (existing && (existing.value.type !== 'object' || valueOf(existing.value, member.name))) return undefined;
  return {
    label: `Move under ${code(existing?.name ?? EXAMPLE_NAMESPACE)}`,
    safe: false,
    changes: () => {
      const field = outdentedSource(document, member.property);
      if (existing) return [...removeMember(document, member), insertInto(document, existing.value, field, 'last')];
      const namespace = memberSource(EXAMPLE_NAMESPACE, objectSource(document, [field]));
      if (extensions) return [...removeMember(document, member), insertInto(document, extensions, namespace, 'last')];
      return [replaceNode(document, member.property, memberSource('extensions', objectSource(document, [namespace])))];
    },
  };
}
