// Reads the hooks at a client's places, handler by handler.
import { membersOf, oneOrMany, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../base/syntax/json-nodes.ts';
import type { TextDocument } from '../base/text/document.ts';
import { HOOK_FORMS } from '../formats/hooks.ts';
import { locate, locateObject } from '../load/reading/json-file.ts';
import type { JsonFile } from '../load/reading/json-file.ts';
import { Inspection } from '../load/rules/inspection.ts';
import type { Facts } from '../load/rules/inspection.ts';
import type { Parts } from './parts.ts';
import { normalPath } from './skill-search.ts';

/** A path from the top of the plugin; a value in the client's manifest; or a value in another file, as the `root` of that. */
export type HookSource = string | JsonNode | JsonFile;

export interface HookPlaces<Opened> {
  sources: (opened: Opened) => HookSource[] | Promise<HookSource[]>;
  /** The object whose keys are events, given the top of a file or a manifest's value. */
  eventsIn: (top: JsonNode, isInline: boolean) => JsonNode | undefined;
}

export interface HandlerPart {
  /** Those of its event, with no findings. */
  facts: Facts;
  document: TextDocument;
  /** The top of its list. */
  top: JsonNode;
  event: Member;
  /** The item of the event that has it under `hooks`. Left out for a handler that is such an item itself. */
  group: JsonNode | undefined;
  node: JsonNode;
}

/** A hooks file, or a value in a manifest. */
export interface HookList {
  /** For a file, those of reading it. */
  facts: Facts;
  path: string;
  isInline: boolean;
  /** Left out when the file cannot be read. For a value in a manifest, `root` is that value. */
  json: JsonFile | undefined;
  events: Member[];
  handlers: HandlerPart[];
}

function handlersOf({ document, root: top }: JsonFile, event: Member): HandlerPart[] {
  // A comment or a description among the events is no hook.
  if (!event.value.children && !HOOK_FORMS.some(({ events }) => Object.hasOwn(events, event.name))) return [];
  const subject = { kind: 'hook', name: event.name, writtenAs: event.name } as const;
  const facts = new Inspection('client/support').facts(
    subject,
    '11.3',
    locate(document, event.key.parent ?? event.key),
  );
  return oneOrMany(event.value).flatMap((item) => {
    const inner = valueOf(item, 'hooks');
    const shared = { facts, document, top, event, group: inner && item };
    return (inner ? oneOrMany(inner) : [item]).map((node) => ({ ...shared, node }));
  });
}

/** In the order of the sources. A file that is not there, or is written to leave the plugin, is left out. */
export async function readHookLists(
  plugin: Pick<Parts, 'json'>,
  manifest: JsonFile | undefined,
  sources: readonly HookSource[],
  { eventsIn }: Pick<HookPlaces<never>, 'eventsIn'>,
): Promise<HookList[]> {
  const lists: HookList[] = [];
  function add({ facts, path, json }: Pick<HookList, 'facts' | 'path' | 'json'>, isInline: boolean): void {
    const events = [...membersOf(json && eventsIn(json.root, isInline)).values()];
    const handlers = json ? events.flatMap((event) => handlersOf(json, event)) : [];
    lists.push({ facts, path, isInline, json, events, handlers });
  }
  for (const source of new Set(sources.flatMap((one) => (typeof one === 'string' ? (normalPath(one) ?? []) : one)))) {
    if (typeof source === 'string') {
      const file = await plugin.json(source);
      if (file) add(file, false);
      continue;
    }
    const json = 'document' in source ? source : manifest && { ...manifest, root: source };
    if (!json) continue;
    const location = locateObject(json.document, json.root);
    const { path } = location;
    const facts = new Inspection('client/support').facts({ kind: 'path', name: path, folder: false }, '11.3', location);
    add({ facts, path, json }, true);
  }
  return lists;
}
