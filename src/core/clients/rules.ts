import type { Fact } from '../load/rules/inspection.ts';
import { carries, defineRule } from '../load/rules/rule.ts';
import type { Transport, TypeKind } from '../spec/components.ts';
import type { ClientProfile } from './profile.ts';
import type { Trait } from './trait.ts';

/** `detail` is the plugin's own text, for the trait to quote. */
export interface TraitData {
  client: ClientProfile;
  trait: Trait;
  detail?: string;
}

export const lacksType = defineRule({
  id: 'client/lacks-type',
  severity: 'note',
  section: '11.3',
  title: 'the client does not support this component type',
  data: carries<{ client: ClientProfile; type: TypeKind }>(),
});

export const lacksTransport = defineRule({
  id: 'client/lacks-transport',
  severity: 'note',
  section: '7.2.2',
  title: 'the client does not support this transport',
  data: carries<{ client: ClientProfile; transport: Transport }>(),
});

export const refusesDraft = defineRule({
  id: 'client/refuses-draft',
  severity: 'note',
  section: '5.2',
  title: 'the client does not support the draft',
  data: carries<{ client: ClientProfile }>(),
});

export const ownNamespace = defineRule({
  id: 'client/own-namespace',
  severity: 'note',
  section: '8',
  title: 'the client reads this namespace',
  data: carries<{ client: ClientProfile }>(),
});

export const tolerates = defineRule({
  id: 'client/tolerates',
  severity: 'note',
  section: '11.3',
  title: 'the client loads it despite an error',
  data: carries<{ client: ClientProfile; error: Fact; evidence: string | undefined }>(),
});

export const refuses = defineRule({
  id: 'client/refuses',
  severity: 'note',
  section: '11.3',
  title: 'the client has an extra requirement',
  data: carries<TraitData>(),
});

/** The trait is a quirk of a marketplace, whose words follow "because". */
export const cannotInstall = defineRule({
  id: 'client/cannot-install',
  severity: 'note',
  section: '11.3',
  title: 'the client cannot install it from its marketplace',
  data: carries<TraitData & { refusesFile: boolean }>(),
});

export const cannotRead = defineRule({
  id: 'client/cannot-read',
  severity: 'note',
  section: '11.3',
  title: 'a client-specific file has an error',
  data: carries<{ client: ClientProfile; error: Fact }>(),
});

export const looksElsewhere = defineRule({
  id: 'client/looks-elsewhere',
  severity: 'note',
  section: '6.1',
  title: 'the client also looks outside the standard locations',
  data: carries<TraitData>(),
});

export const doesNotLook = defineRule({
  id: 'client/does-not-look',
  severity: 'note',
  section: '6.1',
  title: 'the client does not look there',
  data: carries<TraitData>(),
});

export const losesSymlink = defineRule({
  id: 'client/loses-symlink',
  severity: 'note',
  section: '4.1',
  title: 'the client does not keep symlinks',
  data: carries<TraitData>(),
});

export const cannotStart = defineRule({
  id: 'client/cannot-start',
  severity: 'note',
  section: '7.2.2',
  title: 'the client lists it, but cannot start it',
  data: carries<TraitData>(),
});

export const cutsShort = defineRule({
  id: 'client/cuts-short',
  severity: 'note',
  section: '11.3',
  title: 'the client loads only a part of it',
  data: carries<TraitData>(),
});

/** `detail` names what the user must supply. */
export const needs = defineRule({
  id: 'client/needs',
  severity: 'note',
  section: '11.3',
  title: 'it works once the user sets something',
  data: carries<TraitData>(),
});

export const remark = defineRule({
  id: 'client/remark',
  severity: 'note',
  section: '11.3',
  title: 'the client loads it in a way that may surprise you',
  data: carries<TraitData>(),
});

export const turnedOff = defineRule({
  id: 'client/turned-off',
  severity: 'note',
  section: '11.3',
  title: 'the plugin turns this off for the client',
  data: carries<TraitData>(),
});

/** Why we cannot say what a client does. */
export type Doubt =
  | { doubt: 'clients-differ' | 'outside' | 'limit' | 'other-component' | 'not-run' }
  | ({ doubt: 'trait' } & Omit<TraitData, 'client'>);

export const unknown = defineRule({
  id: 'client/unknown',
  severity: 'note',
  section: '11.3',
  title: 'what the client does is not known',
  data: carries<{ client: ClientProfile } & Doubt>(),
});
