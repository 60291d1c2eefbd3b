import { code } from '../base/masking/quoting.ts';
import { defineRule } from '../load/rules/rule.ts';
import { DECLARED_ON } from './profiles.ts';
import type { ClientProfile, Transport } from './profiles.ts';

function lacking({ label, setup }: ClientProfile, what: string): string {
  return setup ? `${label} does not declare ${what} (as of ${DECLARED_ON}).` : `This client does not support ${what}.`;
}

export const lacksType = defineRule({
  id: 'client/lacks-type',
  severity: 'note',
  section: '11.3',
  title: 'the client lacks this component type',
  describe: (client: ClientProfile, type: string) => ({
    message: lacking(client, type),
    hint: 'That is no error, and the rest still loads.',
  }),
});

export const lacksTransport = defineRule({
  id: 'client/lacks-transport',
  severity: 'note',
  section: '7.2.2',
  title: 'the client lacks this transport',
  describe: (client: ClientProfile, transport: Transport) => ({
    message: lacking(client, code(transport)),
    hint: 'That is no error, and the other servers still load.',
  }),
});

export const refusesDraft = defineRule({
  id: 'client/refuses-draft',
  severity: 'note',
  section: '5.2',
  title: 'the client does not have the draft',
  describe: ({ label }: ClientProfile) => ({
    message: `${label} rejects a plugin that declares the draft.`,
    hint: 'Use 1.0.0 for a plugin that loads there.',
  }),
});

export const ownNamespace = defineRule({
  id: 'client/own-namespace',
  severity: 'note',
  section: '8',
  title: 'the client reads this namespace',
  describe: ({ label, isHearsay }: ClientProfile) => ({
    message: `Read by ${label}${isHearsay ? ', according to third parties' : ''}.`,
    hint: 'Its contents are that client’s to check, and are not checked here.',
  }),
});
