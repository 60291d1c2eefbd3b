// A real client, as data. `run/` applies it to a plugin.
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import type { Location } from '../../base/text/location.ts';
import type { ServerPlaces, SkillSearch } from '../../formats/format.ts';
import type { JsonPart, Parts, ServerPart, SkillPart } from '../../layouts/parts.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import type { FactTest } from '../fact-tests.ts';
import type { Trait } from '../trait.ts';

/** Where exactly a quirk applies, and what `says` quotes. */
export interface Spot {
  location: Location;
  detail?: string;
  fixes?: readonly (Fix | undefined)[];
}

/** Whether a quirk applies. A string is what `says` quotes. A fact supplies its location and its fixes. */
export type Hit = boolean | string | Fact | Spot | undefined;

export interface Quirk<Part, Answer = Hit> extends Trait {
  about: string;
  when: (part: Part) => Answer;
  /** By default the client refuses the part. `unknown` is for what depends on something that we cannot see. */
  outcome?: 'cannot-start' | 'unknown';
  fix?: (part: Part) => Fix | undefined;
}

/** What a client makes of one part. The first quirk that refuses it counts; then any error that is not tolerated. */
export interface Judge<Part, Answer = Hit> {
  quirks?: readonly Quirk<Part, Answer>[];
  /** The specification's errors that the client loads it despite. */
  tolerates?: FactTest;
  /** The evidence for `tolerates`. The default is each rule's own example. */
  evidence?: string;
  /** It refuses a file behind a symlink that leaves the plugin, whatever is there. */
  staysInside?: true;
}

/** The plugin as a client has it, once installed. */
export type Installed = Pick<Parts, 'root' | 'resolve' | 'json'>;

export interface Opened {
  plugin: Installed;
  /** The top of the manifest that the client took. Left out when there is none, or it cannot be read. */
  manifest: JsonNode | undefined;
}

/** A manifest or a server file. A quirk of one may read other files. */
export type FilePart = JsonPart & Pick<Opened, 'plugin'>;
export type FileJudge = Judge<FilePart, Hit | Promise<Hit>>;

/** A reason to refuse skills that depends on the other skills, or on the manifest. */
export interface CrossSkillRule extends Trait {
  about: string;
  /** Picks them from those that load so far, which are in the order of the searches. */
  refuses: (skills: readonly SkillPart[], opened: Opened) => [SkillPart, Spot][];
}

export interface SkillReader {
  /** Where it looks. It explains a skill that only this client finds, and one that it does not find. */
  where: Trait;
  searches: (opened: Opened) => SkillSearch[];
  /** A quirk here may look only at its part: its answer is kept until that skill changes. */
  judge: Judge<SkillPart>;
  crossSkillRules?: readonly CrossSkillRule[];
  /** For a client that loads only the first of the skills with one name. */
  sameName?: Trait & { nameOf: (skill: SkillPart) => string };
  /** For a client that loads one of the skills that share such a name, where we cannot tell which. */
  nameCollisions?: readonly (Trait & { nameOf: (skill: SkillPart) => string })[];
}

export interface ServerReader extends ServerPlaces<Opened> {
  /** As for skills. */
  where: Trait;
  /** For a client that reads only the first sound file. */
  isSound?: (file: JsonPart) => boolean;
  file: FileJudge;
  judge: Judge<ServerPart & Opened, Hit | Promise<Hit>>;
  /** For a client that loads only the first of the servers with one key. `says` quotes the name of that first one. */
  sameServer?: Trait & { keyOf: (server: JsonNode) => string | undefined };
  /** Makes it read the servers that it does not find. */
  fix?: (opened: Opened) => Promise<Fix | undefined>;
}

interface LayoutParts {
  /** Left out for a layout that needs none. */
  manifest?: string;
  /** By default it is taken whenever its manifest is there. */
  takes?: (opened: Opened, manifest: JsonPart | undefined) => boolean;
  judge: FileJudge;
  skills: SkillReader;
  servers: ServerReader;
}

/** One way in which a client reads a plugin: the specification's, or another for a `reason`. */
export type ClientLayout = LayoutParts & ({ isPortable: true } | { isPortable?: false; reason: Trait });

export interface ClientModel {
  /** It leaves symlinks out when it installs a plugin. */
  dropsSymlinks?: Trait;
  /** What else stops it from installing one, in any layout. */
  install?: readonly Quirk<Opened & { layout: ClientLayout }, Hit | Promise<Hit>>[];
  /** It takes the first that fits, and does not fall back if it then refuses that one. */
  layouts: readonly ClientLayout[];
  /** Why it refuses a plugin that fits none. */
  noLayout: Trait;
}
