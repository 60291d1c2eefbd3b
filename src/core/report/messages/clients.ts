import type { ClientProfile } from '../../clients/profile.ts';
import { DECLARED_ON } from '../../clients/profiles.ts';
import type { TraitData } from '../../clients/rules.ts';
import { code } from '../../masking/quoting.ts';
import { COMPONENT_TYPES, isClientType } from '../../spec/components.ts';
import { becauseOf } from './marketplaces.ts';
import type { Messages, Wording } from './messages.ts';

function lacking({ label, basis }: ClientProfile, what: string): string {
  if (basis?.kind === 'declared') return `${label} does not claim to support ${what} (as of ${DECLARED_ON}).`;
  return `${basis ? label : 'This client'} does not support ${what}.`;
}

function ofTrait(hint: string): (data: TraitData) => Wording {
  return ({ client, trait: { says, hint: own }, detail = '' }) => ({
    message: `${client.label} ${typeof says === 'string' ? says : says(code(detail))}`,
    hint: own ?? hint,
  });
}

const DOUBTS = {
  'clients-differ': 'We know only that it claims to support the format, and real clients differ here.',
  outside: 'It follows a symlink out of the plugin, so the result depends on the target.',
  limit: 'This tool could not check every file that the client reads.',
  'other-component': 'It may load this, but this tool does not check such parts.',
  'not-run': 'We know about commands, agents and hooks only for the clients that we ran.',
};

export const CLIENT_MESSAGES: Messages<'client'> = {
  'client/lacks-type': ({ client, type }) => ({
    message:
      client.basis || !isClientType(type)
        ? lacking(client, COMPONENT_TYPES[type].plural)
        : `Agent Plugins has no ${COMPONENT_TYPES[type].plural}, so a client that follows only the specification ignores them.`,
    hint: 'This is not an error. The rest of the plugin still loads.',
  }),
  'client/lacks-transport': ({ client, transport }) => ({
    message: lacking(client, code(transport)),
    hint: 'This is not an error. The other servers still load.',
  }),
  'client/refuses-draft': ({ client: { label } }) => ({
    message: `${label} rejects a plugin written for the draft.`,
    hint: 'Use version 1.0.0 to load in this client.',
  }),
  'client/own-namespace': ({ client: { label, isHearsay } }) => ({
    message: `Read by ${label}${isHearsay ? ', according to third parties' : ''}.`,
    hint: 'This tool checks only the commands, agents and hooks in it.',
  }),
  'client/tolerates': ({ client, error }) => ({
    message: `${client.label} loads it although ${error.rule.title}.`,
    hint: 'A client that follows the specification does not load it.',
  }),
  'client/cannot-read': ({ client, error }, word) => {
    const { message, hint } = word(error);
    return { message: `${client.label} cannot use this. ${message}`, hint };
  },
  'client/cannot-install': (data) =>
    becauseOf({ ...data, clients: [data.client] }, data.refusesFile ? undefined : 'this entry'),
  'client/refuses': ofTrait('Other clients may load it.'),
  'client/looks-elsewhere': ofTrait('Other clients may not look there.'),
  'client/does-not-look': ofTrait('The client shows no error.'),
  'client/loses-symlink': ofTrait('Replace the symlink with the real file or folder.'),
  'client/cannot-start': ofTrait('The client still lists the server.'),
  'client/cuts-short': ofTrait('The client shows no error.'),
  'client/needs': ofTrait('Say so in the plugin’s README.'),
  'client/remark': ofTrait('Other clients may differ.'),
  'client/turned-off': ofTrait('This is not an error. The rest of the plugin still loads.'),
  'client/unknown': (data) => {
    const hint = 'Try it in that client.';
    if (data.doubt === 'trait') return ofTrait(hint)(data);
    return { message: `What ${data.client.label} does is not known. ${DOUBTS[data.doubt]}`, hint };
  },
};
