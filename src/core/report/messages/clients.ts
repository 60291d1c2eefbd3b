import { code } from '../../base/masking/quoting.ts';
import type { ClientProfile } from '../../clients/profile.ts';
import { DECLARED_ON } from '../../clients/profiles.ts';
import type { TraitData } from '../../clients/rules.ts';
import { COMPONENT_TYPES } from '../../spec/components.ts';
import type { Messages, Wording } from './messages.ts';

function lacking({ label, basis }: ClientProfile, what: string): string {
  if (basis?.kind === 'declared') return `${label} does not declare ${what} (as of ${DECLARED_ON}).`;
  return `${basis ? label : 'This client'} does not support ${what}.`;
}

function ofTrait(hint: string): (data: TraitData) => Wording {
  return ({ client, trait: { says, hint: own }, detail = '' }) => ({
    message: `${client.label} ${typeof says === 'string' ? says : says(code(detail))}`,
    hint: own ?? hint,
  });
}

const DOUBTS = {
  'clients-differ': 'It only declares support, and real clients differ here.',
  outside: 'It follows a symlink out of the plugin, so that depends on what is there.',
  limit: 'This tool could not check all that it reads.',
  'other-component': 'It may load this. Only its skills and servers are checked here.',
};

export const CLIENT_MESSAGES: Messages<'client'> = {
  'client/lacks-type': ({ client, type }) => ({
    message: lacking(client, COMPONENT_TYPES[type].plural),
    hint: 'That is no error, and the rest still loads.',
  }),
  'client/lacks-transport': ({ client, transport }) => ({
    message: lacking(client, code(transport)),
    hint: 'That is no error, and the other servers still load.',
  }),
  'client/refuses-draft': ({ client: { label } }) => ({
    message: `${label} rejects a plugin that declares the draft.`,
    hint: 'Use 1.0.0 for a plugin that loads there.',
  }),
  'client/own-namespace': ({ client: { label, isHearsay } }) => ({
    message: `Read by ${label}${isHearsay ? ', according to third parties' : ''}.`,
    hint: 'Its contents are that client’s to check, and are not checked here.',
  }),
  'client/tolerates': ({ client, error }) => ({
    message: `${client.label} loads it although ${error.rule.title}.`,
    hint: 'A client that follows the specification does not.',
  }),
  'client/cannot-read': ({ client, error }, word) => {
    const { message, hint } = word(error);
    return { message: `${client.label} cannot use this. ${message}`, hint };
  },
  'client/refuses': ofTrait('Other clients may load it.'),
  'client/looks-elsewhere': ofTrait('Other clients may not look there.'),
  'client/does-not-look': ofTrait('It shows no error.'),
  'client/loses-symlink': ofTrait('Put the real file or folder in its place.'),
  'client/cannot-start': ofTrait('It still lists the server.'),
  'client/unknown': (data) => {
    const hint = 'Try it in that client.';
    if (data.doubt === 'trait') return ofTrait(hint)(data);
    return { message: `What ${data.client.label} does is not known. ${DOUBTS[data.doubt]}`, hint };
  },
};
