import type { EntryKind, Transport, TypeKind } from '../../spec/components.ts';

/** What an outcome is about. It is the same for every client. */
export type Subject = { name: string } &
  /** `fields` names the manifest's top-level fields, known or not. */
  (
    | { kind: 'plugin'; version?: string; format: PluginFormat; fields: string[] }
    | { [Type in TypeKind]: { kind: Type; present: boolean } }[TypeKind]
    | { [Entry in EntryKind]: { kind: Entry } & EntryDetails[Entry] }[EntryKind]
    | { kind: 'field' }
    | { kind: 'extension'; hasData: boolean; hasFolder: boolean }
    | { kind: 'path'; folder: boolean }
  );

export type Kind = Subject['kind'];

interface EntryDetails {
  /** `listedTools` is `allowed-tools` where it is written as a list. `isCopy` marks a client's second copy of a skill, which is not counted. */
  skill: {
    declaredName?: string;
    description?: string;
    allowedTools?: string;
    listedTools?: string[];
    isCopy?: boolean;
  };
  server: { launch?: Launch };
  command: PromptDetails;
  agent: PromptDetails;
  /** One event, named as the client names it. `writtenAs` is its key in the file. */
  hook: { writtenAs: string };
  /** These two exist only in the preview of the draft. */
  event: unknown;
  handler: { launch?: Launch };
}

interface PromptDetails {
  /** Its name in the client, without the plugin's prefix. */
  listedAs?: string;
  description?: string;
  isCopy?: boolean;
}

/**
 * `portable`: a root manifest that is meant as Agent Plugins, sound or not. `unversioned`: a root manifest with no
 * such `$schema`. `client`: only a client's own manifest. `bare-skill`: skills and no manifest.
 */
export type PluginFormat = 'portable' | 'unversioned' | 'client' | 'bare-skill' | 'none';

/**
 * A server as it is written, before expansion, with values masked. The facts have it whatever the server's faults,
 * and a report only when nothing stops the server.
 */
export type Launch =
  | { transport: 'stdio'; command: string; args: string[]; cwd?: string; env: NamedValue[] }
  | { transport: Exclude<Transport, 'stdio'>; url: string; headers: NamedValue[] };

export interface NamedValue {
  name: string;
  value: string;
}
