import type { Location } from '../base/text/location.ts';
import type { Excuse, Status } from '../clients/decision.ts';
import type { ByKind, ComponentKind } from '../clients/kinds.ts';
import type { Reading } from '../clients/readings.ts';
import type { ChoiceId } from '../load/fixes/fix.ts';
import type { Severity } from '../load/rules/rule.ts';
import type { Kind, Subject } from '../load/rules/subject.ts';
import type { CheckId } from '../spec/checks.ts';
import type { Section } from '../spec/sections.ts';

// The layers below define these parts of a report.
export type { Location, Position, Range } from '../base/text/location.ts';
export type { Status } from '../clients/decision.ts';
export type { Severity } from '../load/rules/rule.ts';
export type { Kind, Launch, NamedValue, PluginFormat, Subject } from '../load/rules/subject.ts';
export type { Section } from '../spec/sections.ts';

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
  /** For the specification (`full`), each client that we ran, and the chosen one. */
  counts: ClientCount[];
  /** How many components in `counts` have no outcome here, since only other clients find them. */
  foundByOthers: ByKind<number>;
  outcome: OutcomeOf<'plugin'>;
}

export interface ClientCount {
  client: string;
  plugin: 'accepted' | 'rejected' | 'unknown';
  /**
   * Set when there is a marketplace around the plugin. `path` is the file that this client takes, if it has one. With an `entry`, the count
   * is for an install from there. Without one, it is for the folder. `refused` is set if the client cannot use that file.
   */
  marketplace?: { path?: string; entry?: string; refused?: true };
  /** Why a named client rejects the plugin. Backticks mark code. */
  reason?: string;
  /** Every skill, server, command, agent and hook event that the specification or a client that we ran finds. */
  total: number;
  /** Those that are known to load. */
  loaded: number;
  /** Of those, the servers and hooks that it cannot start, and the components of which it loses a part. */
  cannotStart: number;
  cutShort: number;
  uncertain: number;
  /** Those that do not load and are no loss, since the client has no such kind or the author turned it off there. */
  excused: { kind: ComponentKind; excuse: Excuse; count: number }[];
  /** For a named client: the paths and manifest fields of parts that this tool does not predict, such as language servers. */
  unchecked: string[];
  /** A file or folder that it takes components from fails or is unknown, so the total may miss some. */
  isIncomplete?: true;
}

/** The fixture on which that version of the client was seen to do it, or the address of the code that does it. */
export type Evidence = { version: string; fixture: string } | { source: string };

export type Outcome = Subject & Result;
export type OutcomeOf<K extends Kind> = Extract<Subject, { kind: K }> & Result;

interface Result {
  /** Unique in a report, and the same after an edit. */
  id: string;
  status: Status;
  /** When failed: the rule that stopped it. */
  cause?: string;
  /** What this client does is not known, and the status is not a result. A note says why. */
  uncertain?: true;
  /** It does not load, and that is no loss. */
  excuse?: Excuse;
  /** The client lists this server or hook, but cannot start it. A note says why. */
  cannotStart?: true;
  /** The client loads only a part of it. A note says which. */
  cutShort?: true;
  /** What its user must supply before it works, such as a variable. Backticks mark code. */
  needs?: string;
  /** Set when the readings of skills disagree about it: the ones that find no fault in it. */
  loadsIn?: Reading[];
  section: Section;
  location: Location;
  /** The checks that were made, in order. Each finding names its own. */
  checks: CheckId[];
  findings: Finding[];
  children: Outcome[];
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
  /** For a note on what a named client does. */
  evidence?: Evidence;
  fixes?: FixOffer[];
}

export interface FixOffer {
  /** Valid for the files that this report was made from. */
  id: string;
  label: string;
  /** It needs no choice, and deletes nothing that the author wrote. Whether it costs a client something is tried only when it is applied. */
  safe: boolean;
  /** The label for applying this choice to many findings at once, if that is possible. */
  forAll?: string;
  /** What the page selects that choice by. A report that is printed or handed on leaves it out. */
  choice?: ChoiceId;
  /** The symlink out of the plugin whose target it copies. That is left out too. */
  copies?: string;
}
