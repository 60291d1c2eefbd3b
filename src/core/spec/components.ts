/** What the specification says of a component type. The page reads this too, so the loader is added in `load/`. */
export interface ComponentSpec<Kind extends string = string> {
  kind: Kind;
  title: string;
  /** What a sentence calls all of its entries. */
  plural: string;
  /** The names at the top of a plugin that it accounts for. The first is its fixed location. */
  paths: readonly [string, ...string[]];
  /** The kinds of outcome below it, from the outermost in. The last is the component itself (§3). */
  entryKinds: readonly string[];
  /** Where its entries are written: each in the frontmatter of a file of its own, or all in one JSON file. */
  writtenIn: 'frontmatter' | 'json';
}

function byKind<const Types extends { [Kind in keyof Types & string]: ComponentSpec<Kind> }>(types: Types): Types {
  return types;
}

const SPEC_TYPES = byKind({
  skills: {
    kind: 'skills',
    title: 'Skills',
    plural: 'skills',
    paths: ['skills'],
    entryKinds: ['skill'],
    writtenIn: 'frontmatter',
  },
  mcp: {
    kind: 'mcp',
    title: 'MCP servers',
    plural: 'MCP servers',
    paths: ['mcp.json'],
    entryKinds: ['server'],
    writtenIn: 'json',
  },
  hooks: {
    kind: 'hooks',
    title: 'Hooks (draft)',
    plural: 'hooks',
    paths: ['hooks.json', 'hooks'],
    entryKinds: ['event', 'handler'],
    writtenIn: 'json',
  },
});

/** The specification ignores these. They have a box only in a real client's report. */
const CLIENT_TYPES = byKind({
  commands: {
    kind: 'commands',
    title: 'Commands',
    plural: 'commands',
    paths: ['commands'],
    entryKinds: ['command'],
    writtenIn: 'frontmatter',
  },
  agents: {
    kind: 'agents',
    title: 'Agents',
    plural: 'agents',
    paths: ['agents'],
    entryKinds: ['agent'],
    writtenIn: 'frontmatter',
  },
  'client-hooks': {
    kind: 'client-hooks',
    title: 'Hooks',
    plural: 'hooks',
    paths: ['hooks', 'hooks.json'],
    entryKinds: ['hook'],
    writtenIn: 'json',
  },
});

export const COMPONENT_TYPES = { ...SPEC_TYPES, ...CLIENT_TYPES };

export type SpecTypeKind = keyof typeof SPEC_TYPES;
export type TypeKind = keyof typeof COMPONENT_TYPES;
export type EntryKind = (typeof COMPONENT_TYPES)[TypeKind]['entryKinds'][number];

const TYPES: ComponentSpec<TypeKind>[] = Object.values(COMPONENT_TYPES);
const BY_ENTRY_KIND = new Map(TYPES.flatMap((type) => type.entryKinds.map((kind) => [kind, type])));

export const SPEC_TYPE_KINDS = Object.values(SPEC_TYPES).map(({ kind }) => kind);

export function isClientType(kind: string): boolean {
  return Object.hasOwn(CLIENT_TYPES, kind);
}

/** Gives `undefined` for a kind of outcome that is no entry. */
export function typeOfEntry(kind: string): ComponentSpec<TypeKind> | undefined {
  return BY_ENTRY_KIND.get(kind);
}

export function isComponentKind(kind: string): boolean {
  return typeOfEntry(kind)?.entryKinds.at(-1) === kind;
}

export const TRANSPORTS = ['stdio', 'streamable-http', 'sse'] as const;
export type Transport = (typeof TRANSPORTS)[number];
