// Warnings about marketplaces. The models of all the clients that we ran decide them, so they do not depend on the chosen one.
import type { Fact } from '../load/rules/inspection.ts';
import { carries, defineRule } from '../load/rules/rule.ts';
import type { ClientProfile } from './profile.ts';
import type { Trait } from './trait.ts';

const WARNING = { severity: 'warning', section: '5.1' } as const;

/** One mistake, with all the clients that stop at it. */
export interface MarketFault {
  clients: ClientProfile[];
  trait: Trait;
  detail?: string;
}

export const refused = defineRule({
  ...WARNING,
  id: 'marketplace/refused',
  title: 'a client refuses the marketplace',
  data: carries<MarketFault>(),
});

export const entryFails = defineRule({
  ...WARNING,
  id: 'marketplace/entry-fails',
  title: 'a client cannot use an entry of the marketplace',
  data: carries<MarketFault & { name: string }>(),
});

export const missingFolder = defineRule({
  ...WARNING,
  id: 'marketplace/missing-folder',
  title: 'an entry’s folder does not exist',
  missesPath: true,
  data: carries<{ name: string; folder: string; refusers?: ClientProfile[] }>(),
});

export const pluginFails = defineRule({
  ...WARNING,
  id: 'marketplace/plugin-fails',
  title: 'a client cannot install a listed plugin',
  data: carries<{ client: ClientProfile; path: string; cause: Fact }>(),
});

export const unlistedPlugin = defineRule({
  ...WARNING,
  id: 'marketplace/unlisted-plugin',
  title: 'no marketplace lists a plugin',
  data: carries<{ folder: string }>(),
});

export const listsDiffer = defineRule({
  ...WARNING,
  // Authors often leave a plugin out for one client on purpose.
  severity: 'note',
  id: 'marketplace/lists-differ',
  title: 'clients get different lists of plugins',
  data: carries<{ clients: ClientProfile[]; names: string[]; other: string }>(),
});
