import { code } from '../../base/masking/quoting.ts';
import { spanOf, typeInWords } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { listed } from '../../base/text/wording.ts';
import { renameField } from '../fixes/common-fixes.ts';
import { insertAt } from '../fixes/fix.ts';
import { defineRule } from '../rules/rule.ts';
import type { Wording } from '../rules/rule.ts';

export const wrongVersion = defineRule({
  id: 'hooks/wrong-version',
  severity: 'error',
  section: '7.3.2',
  title: '`hooks.json` does not name the manifest’s version',
  describe: (wording: Wording) => wording,
});

export const topLevel = defineRule({
  id: 'hooks/top-level',
  severity: 'error',
  section: '7.3.2',
  title: 'the top of `hooks.json` is not valid',
  describe: (wording: Wording) => wording,
});

export const unknownEvent = defineRule({
  id: 'hooks/unknown-event',
  severity: 'error',
  section: '7.3.2',
  title: 'the event is unknown',
  describe: (document: TextDocument, member: Member, known: string[], meant: string | undefined) => ({
    message: `${code(member.name)} is not an event in the draft.`,
    hint: `Use ${meant ? code(meant) : listed(known.map(code), 'or')}.`,
    fixes: [meant === undefined ? undefined : renameField(document, member, meant)],
  }),
});

export const noHandlers = defineRule({
  id: 'hooks/no-handlers',
  severity: 'error',
  section: '7.3.2',
  title: 'the event has no list of handlers',
  describe: (document: TextDocument, node: JsonNode) => ({
    message: `An event must hold a list of at least one handler, not ${node.type === 'array' ? 'an empty list' : typeInWords(node.type)}.`,
    hint: 'Write it as `[{ "command": "…" }]`, or remove the event.',
    fixes: [
      node.type === 'object'
        ? {
            label: 'Make it a list of one',
            safe: true,
            changes: () => [insertAt(document, node.offset, '['), insertAt(document, spanOf(node).end, ']')],
          }
        : undefined,
    ],
  }),
});

export const invalidHandler = defineRule({
  id: 'hooks/invalid-handler',
  severity: 'error',
  section: '7.3.1',
  title: 'the handler is not valid',
  describe: (wording: Wording) => wording,
});

export const notAnIcon = defineRule({
  id: 'assets/not-an-icon',
  severity: 'error',
  section: '4.3',
  title: '`assets/` holds something that is not an icon',
  stops: [],
  describe: () => ({
    message:
      'The draft reserves `assets/` for icons, and this is not one. An icon is a regular file such as `icon.png`, all in lower case.',
    hint: 'Move it to another folder.',
  }),
});

export const noPortableIcon = defineRule({
  id: 'assets/no-png',
  severity: 'note',
  section: '4.3.1',
  title: 'no icon is a PNG',
  describe: () => ({
    message: 'PNG is the portable format for an icon, so a client may not show this one.',
    hint: 'Add an `assets/icon.png`. An icon never affects loading.',
  }),
});
