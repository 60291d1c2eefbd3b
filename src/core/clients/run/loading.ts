import type { DeclaredServer } from '../../layouts/servers.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import type { Facts } from '../../load/rules/inspection.ts';
import type { ClientLayout, ClientModel } from '../models/model.ts';
import type { ClientProfile } from '../profile.ts';
import type { Ruling } from '../ruling.ts';

/** A skill or a server that a client finds. Its ruling leaves aside whether the plugin itself loads. */
export interface Entry {
  facts: Facts;
  ruling: Ruling;
  /** For a server: where it is written. */
  declared?: DeclaredServer;
}

/** A place that a client takes skills or servers from. */
export interface Source {
  path: string;
  ruling: Ruling;
}

export interface Loaded {
  sources: Source[];
  entries: Entry[];
}

/** All that a modelled client does with a plugin. */
export interface Loading {
  client: ClientProfile;
  model: ClientModel;
  /** Left out when the plugin fits none. */
  layout?: ClientLayout;
  plugin: Ruling;
  skills: Loaded;
  mcp: Loaded;
  /** Makes it read the servers that it does not find. */
  serverFix?: Fix;
}

export const NOTHING: Loaded = { sources: [], entries: [] };
