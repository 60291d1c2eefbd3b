import { listed } from '../../base/text/wording.ts';
import { code } from '../../masking/quoting.ts';
import { fieldWording, schemaWording, typeInWords } from './fields.ts';
import type { Messages } from './messages.ts';

export const DRAFT_MESSAGES: Messages<'hooks' | 'assets'> = {
  'hooks/wrong-version': schemaWording,
  'hooks/top-level': (data) => fieldWording(data, '`hooks.json`'),
  'hooks/unknown-event': ({ event, known, meant }) => ({
    message: `${code(event)} is not an event in the draft.`,
    hint: `Use ${meant ? code(meant) : listed(known.map(code), 'or')}.`,
  }),
  'hooks/no-handlers': ({ found }) => ({
    message: `An event must be an array of at least one handler, not ${found === 'array' ? 'an empty array' : typeInWords(found)}.`,
    hint: 'Write it as `[{ "command": "…" }]`, or remove the event.',
  }),
  'hooks/invalid-handler': (data) =>
    data.kind === 'not-an-object'
      ? {
          message: `A handler must be an object, not ${typeInWords(data.found)}.`,
          hint: 'Write it as `{ "command": "…" }`.',
        }
      : fieldWording(data, 'A handler'),
  'assets/not-an-icon': () => ({
    message:
      'The draft reserves `assets/` for icons, and this is not one. An icon is a regular file such as `icon.png`, all in lower case.',
    hint: 'Move it to another folder.',
  }),
  'assets/no-png': () => ({
    message: 'This icon is not a PNG, the standard format for icons, so a client may not show it.',
    hint: 'Add an `assets/icon.png`. An icon never affects loading.',
  }),
};
