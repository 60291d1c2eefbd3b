// What one run of `check` found. Each format is a function of this.
import type { ClientListing, InstallRow } from '../../core/report/installs.ts';
import type { Reason } from '../../core/report/reasons.ts';
import type { Finding, PluginReport, Range, Severity } from '../../core/report/types.ts';

export interface Run {
  plugins: CheckedPlugin[];
  marketplaces: CheckedMarketplace[];
  notices: Notice[];
  /** How many findings `--ignore` left out, by rule. */
  ignored: ReadonlyMap<string, number>;
  /** The ids that `--require` names. */
  required: readonly string[];
  quiet: boolean;
  hasChosenClient: boolean;
}

export interface CheckedPlugin {
  source: string;
  root: string;
  title: string;
  /** Without the findings that `--ignore` and `--quiet` leave out. */
  report: PluginReport;
  /** The same findings, each with its place outside the plugin. */
  findings: PlacedFinding[];
  showPath: (path: string) => string;
  /** What the folder presents itself as. `format` is for all that is judged as Agent Plugins. */
  claim: 'format' | 'other-format' | 'marketplace';
  /** Why real clients lose something. */
  reasons: Reason[];
  /** The folder has no manifest, and holds plugins. What its tree would say is beside the point. */
  isOnlyHolder: boolean;
  /** None of its findings fails the check. */
  onlyRequireDecides: boolean;
}

/** A folder that has marketplace files. */
export interface CheckedMarketplace {
  source: string;
  root: string;
  title: string;
  /** Empty if the folder is a checked plugin too, whose report then has them. */
  findings: PlacedFinding[];
  /** These two are empty below the top of the source, where no client looks. */
  listing: ClientListing[];
  rows: InstallRow[];
}

export interface PlacedFinding extends Finding {
  /** For people: `path:line:column`. */
  place: string;
  file: FileInRepository;
  /** It fails the check. */
  fails: boolean;
}

/** A file that git tracks, so never one inside a zip or behind a symlink. */
export interface FileInRepository {
  /** With `/` between names. Absolute only when it is outside any repository and the working directory. */
  path: string;
  range?: Range;
}

/** What there is to say beside the findings. */
export interface Notice {
  kind: 'unmet-requirement' | 'unreadable' | 'passed-over' | 'plugins-inside';
  severity: Severity;
  /** The plugin's title, or the argument as typed. */
  about: string;
  /** Backticks mark code. */
  message: string;
  file?: FileInRepository;
}

export function pluginsToShow({ plugins }: Run): CheckedPlugin[] {
  return plugins.filter(({ isOnlyHolder }) => !isOnlyHolder);
}
