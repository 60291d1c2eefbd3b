import { carries, defineRule } from '../load/rules/rule.ts';
import type { Transport, TypeKind } from '../spec/components.ts';
import type { ClientProfile } from './profile.ts';

export const lacksType = defineRule({
  id: 'client/lacks-type',
  severity: 'note',
  section: '11.3',
  title: 'the client lacks this component type',
  data: carries<{ client: ClientProfile; type: TypeKind }>(),
});

export const lacksTransport = defineRule({
  id: 'client/lacks-transport',
  severity: 'note',
  section: '7.2.2',
  title: 'the client lacks this transport',
  data: carries<{ client: ClientProfile; transport: Transport }>(),
});

export const refusesDraft = defineRule({
  id: 'client/refuses-draft',
  severity: 'note',
  section: '5.2',
  title: 'the client does not have the draft',
  data: carries<{ client: ClientProfile }>(),
});

export const ownNamespace = defineRule({
  id: 'client/own-namespace',
  severity: 'note',
  section: '8',
  title: 'the client reads this namespace',
  data: carries<{ client: ClientProfile }>(),
});
