// A real client, as data. `run/` applies it to a plugin.
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import type { PromptSearch, ServerPlaces, SkillSearch } from '../../formats/format.ts';
import type { HandlerPart, HookList, HookPlaces } from '../../layouts/hook-lists.ts';
import type { MarketEntry } from '../../layouts/market-files.ts';
import type { JsonPart, Parts, ServerPart, SkillPart } from '../../layouts/parts.ts';
import type { PromptPart } from '../../layouts/prompts.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import type { FactTest } from '../fact-tests.ts';
import type { ComponentKind } from '../kinds.ts';
import type { Trait } from '../trait.ts';
import type { MarketModel } from './market.ts';
import type { PromptModel } from './prompt.ts';
import type { Hit, Quirk, Spot } from './quirk.ts';

export type { Hit, Quirk, Spot };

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
export type Installed = Pick<Parts, 'root' | 'files' | 'resolve' | 'json'>;

export interface Opened {
  plugin: Installed;
  /** The top of the manifest that the client took. Left out when there is none, or it cannot be read. */
  manifest: JsonNode | undefined;
  /** Set when the client installs the plugin from a marketplace. */
  entry?: MarketEntry;
}

/** A manifest or a server file. A quirk of one may read other files. */
export type FilePart = JsonPart & Pick<Opened, 'plugin' | 'entry'>;
export type FileJudge = Judge<FilePart, Hit | Promise<Hit>>;

/** A reason to refuse skills that depends on the other skills, or on the manifest. */
export interface CrossSkillRule extends Trait {
  about: string;
  /** Picks them from those that load so far, which are in the order of the searches. */
  refuses: (skills: readonly SkillPart[], opened: Opened) => [SkillPart, Spot][];
}

/** What the readers of all kinds have. */
export interface KindReader {
  /** Where it looks. It explains a component that only this client finds, and one that it does not find. */
  where: Trait;
  /** Quirks of the manifest that cost it components of this kind, such as a path that it passes over. */
  misses?: readonly Quirk<FilePart, Hit | Promise<Hit>>[];
  /** Makes it read the components that it does not find. */
  fix?: (opened: Opened) => Promise<Fix | undefined>;
  /** The author plainly turns this kind off, so what it does not find is no loss. */
  turnedOff?: Trait & { when: (opened: Opened) => boolean | Promise<boolean> };
}

/**
 * For what depends on the other files of a skill that loads. It only adds a note, and is asked anew after each change.
 * The note is kept for as long as the answer is the very same.
 */
export type FolderQuirk = Omit<Quirk<{ skill: SkillPart; plugin: Installed }, Hit | Promise<Hit>>, 'fix'>;

export interface SkillReader extends KindReader {
  searches: (opened: Opened) => SkillSearch[];
  /** A quirk here may look only at its part: its answer is kept until that skill changes. */
  judge: Judge<SkillPart>;
  folderQuirks?: readonly FolderQuirk[];
  /** A file in a skill's folder that decides what the model is told of it. */
  settingsFile?: string;
  crossSkillRules?: readonly CrossSkillRule[];
  /** For a client that loads only the first of the skills with one name. */
  sameName?: Trait & { nameOf: (skill: SkillPart) => string };
  /** For a client that loads one of the skills that share such a name, where we cannot tell which. */
  nameCollisions?: readonly (Trait & { nameOf: (skill: SkillPart) => string })[];
}

export interface ServerReader extends KindReader, ServerPlaces<Opened> {
  /** Whether a server that fails takes the place of an earlier one with its name. Otherwise that one stays. */
  spoils?: (later: JsonNode, earlier: JsonNode) => boolean;
  /** For a client that reads only the first sound file. */
  isSound?: (file: JsonPart) => boolean;
  file: FileJudge;
  judge: Judge<ServerPart & Opened, Hit | Promise<Hit>>;
  /** For a client that loads only the first of the servers with one key. `says` quotes the name of that first one. */
  sameServer?: Trait & { keyOf: (server: JsonNode) => string | undefined };
}

/** A command or an agent, with the name that the client gives it. */
export type NamedPrompt = PromptPart & Opened & { name: string };

export interface PromptReader extends KindReader {
  searches: (opened: Opened) => PromptSearch[] | Promise<PromptSearch[]>;
  /** Those that are written in the manifest itself. They load unjudged. */
  inline?: (opened: Opened) => Member[];
  /** As the client lists it, without the plugin's prefix. */
  nameOf: (prompt: PromptPart) => string;
  /** A description that the manifest gives it, in place of its own. */
  describe?: (opened: Opened, name: string) => string | undefined;
  judge: Judge<NamedPrompt>;
  /** Each is asked in turn about one that loads so far. `earlier` has those before it that load, and `all` has all that are found. */
  clashes?: readonly Quirk<
    NamedPrompt & { earlier: ReadonlySet<string>; all: readonly NamedPrompt[]; skills: readonly SkillPart[] }
  >[];
}

/** A hook is one event. It loads if a handler of it does, and is cut short if another does not. */
export interface HookReader extends KindReader, HookPlaces<Opened> {
  /** For a file, or an object in a manifest. What it refuses loses all of its hooks. */
  list: Judge<HookList & Opened, Hit | Promise<Hit>>;
  handler: Judge<HandlerPart & Opened>;
  /** As the client lists it. By default, as it is written. */
  nameOf?: (event: string) => string;
}

interface LayoutParts {
  /** Left out for a layout that needs none. */
  manifest?: string;
  /** By default it is taken whenever its manifest is there. */
  takes?: (opened: Opened, manifest: JsonPart | undefined) => boolean | Promise<boolean>;
  /** It has no manifest, and takes the plugin's entry in the marketplace for one. */
  fromEntry?: true;
  /** The readers also run with the entry in place of the manifest, and what they then find of this kind is added. */
  addsEntry?: (opened: Opened, kind: ComponentKind) => boolean | Promise<boolean>;
  judge: FileJudge;
  skills: SkillReader;
  servers: ServerReader;
  /** Left out where we do not know. `unsupported` is for a client that has no such kind, which is no loss. */
  commands?: PromptReader | 'unsupported';
  agents?: PromptReader | 'unsupported';
  hooks?: HookReader | 'unsupported';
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
  /** Left out where we do not know. */
  market?: MarketModel;
  prompt?: PromptModel;
  /** Why it refuses a plugin that fits none. */
  noLayout: Trait;
}
