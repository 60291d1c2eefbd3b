import { counted, listed, plural } from '../../base/text/wording.ts';
import type { MarketFault } from '../../clients/market-rules.ts';
import { code } from '../../masking/quoting.ts';
import type { Messages, Wording } from './messages.ts';

const MOST_NAMED = 4;

const labels = (clients: MarketFault['clients']): string => listed(clients.map(({ label }) => label));

export function becauseOf({ clients, trait: { says, hint }, detail = '' }: MarketFault, entry?: string): Wording {
  const stop =
    entry === undefined ? `${plural(clients.length, 'refuses', 'refuse')} this marketplace` : `cannot install ${entry}`;
  return {
    message: `${labels(clients)} ${stop}, because ${typeof says === 'string' ? says : says(code(detail))}`,
    hint: hint ?? 'Other clients may accept it.',
  };
}

export const MARKETPLACE_MESSAGES: Messages<'marketplace'> = {
  'marketplace/refused': (data) => becauseOf(data),
  'marketplace/entry-fails': (data) => becauseOf(data, data.name === '' ? 'this entry' : code(data.name)),
  'marketplace/missing-folder': ({ name, folder, refusers }) => ({
    message: `The source of ${code(name)} is ${code(`./${folder}`)}, but the repository has no such folder.${refusers ? ` So ${labels(refusers)} ${plural(refusers.length, 'refuses', 'refuse')} the whole marketplace.` : ''}`,
    hint: 'Correct the path. It starts at the top of the repository, and names are case-sensitive.',
  }),
  'marketplace/plugin-fails': ({ client, path, cause }, word) => ({
    message: `${code(path.replaceAll('../', ''))} offers this plugin to ${client.label}, which cannot use it. ${word(cause).message}`,
    hint: word(cause).hint,
  }),
  'marketplace/unlisted-plugin': ({ folder }) => ({
    message: `No marketplace of this repository lists the plugin in ${code(`./${folder}`)}.`,
    hint: 'Users cannot install it from here until it has an entry in `plugins`.',
  }),
  'marketplace/lists-differ': ({ clients, names, other }) => {
    const shown = names.slice(0, MOST_NAMED).map(code);
    const rest = names.length > shown.length ? [counted(names.length - shown.length, 'other plugin')] : [];
    return {
      message: `This file does not list ${listed([...shown, ...rest])}, which ${code(other)} does.`,
      hint: `${labels(clients)} ${plural(clients.length, 'reads', 'read')} only this file. If that is not meant, add the entries.`,
    };
  },
};
