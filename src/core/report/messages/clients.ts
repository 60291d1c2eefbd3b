import { code } from '../../base/masking/quoting.ts';
import type { ClientProfile } from '../../clients/profile.ts';
import { DECLARED_ON } from '../../clients/profiles.ts';
import { COMPONENT_TYPES } from '../../spec/components.ts';
import type { Messages } from './messages.ts';

function lacking({ label, setup }: ClientProfile, what: string): string {
  return setup ? `${label} does not declare ${what} (as of ${DECLARED_ON}).` : `This client does not support ${what}.`;
}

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
};
