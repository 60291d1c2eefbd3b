import type { Reading, Transport } from '../clients/profiles.ts';
import type { CheckId } from '../spec/checks.ts';

/** What `check --json` prints. */
export interface Report {
  reportVersion: 1;
  /** `source` is the argument as typed; `root` is the plugin's folder inside it, `.` for the top. */
  plugins: (PluginReport & { source: string; root: string })[];
}

export interface PluginReport {
  /** The version that the plugin was loaded as; `null` when it declares none that is supported. */
  specVersion: string | null;
  /** Set when that version is a draft: its revision. */
  draft?: string;
  /** Set for a folder that was dropped on the page. Whatever is behind a symlink in it was not checked. */
  linksUnseen?: true;
  /** The profile and the reading that decided the statuses. */
  client: string;
  reading: Reading;
  conforms: boolean;
  outcome: OutcomeOf<'plugin'>;
}

export type Status = 'loaded' | 'failed' | 'ignored' | 'absent' | 'unreached';
export type Severity = 'error' | 'warning' | 'note';

/** What an outcome is about. It is the same for every client. */
export type Subject = { name: string } &
  /** `fields` names the manifest's top-level fields, known or not. */
  (
    | { kind: 'plugin'; version?: string; format: PluginFormat; fields: string[] }
    | { kind: 'skills'; present: boolean }
    | { kind: 'mcp'; present: boolean }
    /** `listedTools` is `allowed-tools` where it is written as a list. */
    | { kind: 'skill'; declaredName?: string; description?: string; allowedTools?: string; listedTools?: string[] }
    | { kind: 'server'; launch?: Launch }
    /** These three exist only in the preview of the draft. */
    | { kind: 'hooks'; present: boolean }
    | { kind: 'event' }
    | { kind: 'handler'; launch?: Launch }
    | { kind: 'field' }
    | { kind: 'extension'; hasData: boolean; hasFolder: boolean }
    | { kind: 'path'; folder: boolean }
  );

export type Kind = Subject['kind'];

/**
 * `portable`: a root manifest that is meant as Agent Plugins, sound or not. `unversioned`: a root manifest with no
 * such `$schema`. `client`: only a client's own manifest. `bare-skill`: skills and no manifest.
 */
export type PluginFormat = 'portable' | 'unversioned' | 'client' | 'bare-skill' | 'none';

export type Outcome = Subject & Result;
export type OutcomeOf<K extends Kind> = Extract<Subject, { kind: K }> & Result;

interface Result {
  /** Unique in a report, and the same after an edit. */
  id: string;
  status: Status;
  /** When failed: the rule that stopped it. */
  cause?: string;
  /** Set when the readings of skills disagree about it: the ones that find no fault in it. */
  loadsIn?: Reading[];
  section: Section;
  location: Location;
  /** The checks that were made, in order. Each finding names its own. */
  checks: CheckId[];
  findings: Finding[];
  children: Outcome[];
}

/** A sound server as it is written, before expansion, with values masked. */
export type Launch =
  | { transport: 'stdio'; command: string; args: string[]; cwd?: string; env: NamedValue[] }
  | { transport: Exclude<Transport, 'stdio'>; url: string; headers: NamedValue[] };

export interface NamedValue {
  name: string;
  value: string;
}

export interface Location {
  /** From the plugin root, as a client would name it: the link, not its target. */
  path: string;
  /** Where the text really is, when `path` goes through a link. */
  target?: string;
  range?: Range;
}

/** In `title`, `message`, `hint` and a fix's `label`, backticks mark code. Nothing else is markup. */
export interface Finding extends Location {
  rule: string;
  severity: Severity;
  /** The rule in a few words, the same for all of its findings. */
  title: string;
  message: string;
  hint?: string;
  section: Section;
  check: CheckId;
  disputed?: true;
  /** Past a limit of this tool: the verdict is "could not be checked", not "does not conform". */
  limit?: true;
  fixes?: FixOffer[];
}

export interface FixOffer {
  /** Valid for the files that this report was made from. */
  id: string;
  label: string;
  /** It needs no choice, and deletes nothing that the author wrote. */
  safe: boolean;
  /** For a choice that may be made once for many findings: the label of that. */
  forAll?: string;
}

export interface Range {
  start: Position;
  end: Position;
}

/** Both from 1. Columns count UTF-16 units, as editors do, and leave out a byte-order mark. */
export interface Position {
  line: number;
  column: number;
}

export interface Section {
  label: string;
  url: string;
}
