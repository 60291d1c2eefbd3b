import type { DeclaredServer } from '../../layouts/servers.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import type { Facts } from '../../load/rules/inspection.ts';
import type { LoadDecision } from '../decision.ts';
import type { ClientLayout, ClientModel } from '../models/model.ts';
import type { ClientProfile } from '../profile.ts';

/** A skill or a server that a client finds. Its decision leaves aside whether the plugin itself loads. */
export interface Entry {
  facts: Facts;
  decision: LoadDecision;
  /** For a server: where it is written. */
  declared?: DeclaredServer;
}

/** A place that a client takes skills or servers from. */
export interface Source {
  path: string;
  decision: LoadDecision;
}

export interface Loaded {
  sources: Source[];
  entries: Entry[];
}

/** All that a modelled client does with a plugin. */
export interface ModelRun {
  client: ClientProfile;
  model: ClientModel;
  /** Left out when the plugin fits none. */
  layout?: ClientLayout;
  plugin: LoadDecision;
  skills: Loaded;
  mcp: Loaded;
  /** Makes it read the servers that it does not find. */
  serverFix?: Fix;
}

export const NOTHING: Loaded = { sources: [], entries: [] };
