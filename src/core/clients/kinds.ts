// The kinds of component that clients load. Models' results, counts, records and the table of clients are keyed by these.
import { parentPath } from '../base/files/tree.ts';
import { asCode } from '../base/text/wording.ts';
import { eventKeyOf } from '../formats/index.ts';
import type { Facts } from '../load/rules/inspection.ts';
import type { TypeKind } from '../spec/components.ts';

export const COMPONENT_KINDS = ['skill', 'server', 'command', 'agent', 'hook'] as const;
export type ComponentKind = (typeof COMPONENT_KINDS)[number];
export type ByKind<Value> = Record<ComponentKind, Value>;

export function byKind<Value>(valueFor: (kind: ComponentKind) => Value): ByKind<Value> {
  return {
    skill: valueFor('skill'),
    server: valueFor('server'),
    command: valueFor('command'),
    agent: valueFor('agent'),
    hook: valueFor('hook'),
  };
}

interface KindRecord {
  /** The box of the report that holds them. */
  type: TypeKind;
  /** The field of a client's manifest that says where they are. */
  field: string;
  /** Each has a file of its own. Otherwise each is a key in a shared file. */
  hasOwnFile: boolean;
  /** Equal for one component, whichever client finds it. */
  keyOf: (facts: Facts) => string;
  /** Weaker signs that two clients mean one component, the strongest first. */
  aliasesOf: (facts: Facts) => string[];
  /** Equal for copies of one component, which count once. */
  copyKeyOf: (facts: Facts) => string | undefined;
  /** What its users call it. It stays the same when its files move. */
  identityOf: (facts: Facts) => string;
  /** For one that the specification does not find. A copy, or one whose name is taken, is told apart by its path. */
  nameOf: (facts: Facts, needsPath: boolean) => string;
  /** For a row of the table, given its file. */
  placeInWords: (path: string) => string;
}

function skillNameOf({ subject }: Facts): string {
  return (subject.kind === 'skill' ? subject.declaredName : undefined) ?? subject.name;
}

const PROMPTS: Omit<KindRecord, 'type' | 'field'> = {
  hasOwnFile: true,
  // A manifest may hold several itself.
  keyOf: ({ location, subject }) => `${location.path}#${subject.name}`,
  aliasesOf: ({ location, subject }) => [`${location.target ?? location.path}#${subject.name}`, `/${subject.name}`],
  copyKeyOf: ({ subject }) =>
    'description' in subject && subject.description ? JSON.stringify([subject.name, subject.description]) : undefined,
  identityOf: ({ subject }) => subject.name,
  nameOf: ({ location, subject }, needsPath) => (needsPath ? `./${location.path}` : subject.name),
  placeInWords: (path) => `in ${asCode(`${parentPath(path) || '.'}/`)}`,
};

export const KINDS: ByKind<KindRecord> = {
  skill: {
    type: 'skills',
    field: 'skills',
    hasOwnFile: true,
    keyOf: ({ location }) => location.path,
    // A plugin may keep a copy of a skill for one client, or reach it by a symlink for another.
    aliasesOf: (facts) => [facts.location.target ?? facts.location.path, `/${skillNameOf(facts)}`],
    copyKeyOf: ({ subject }) =>
      subject.kind === 'skill' && subject.declaredName && subject.description
        ? JSON.stringify([subject.declaredName, subject.description])
        : undefined,
    identityOf: skillNameOf,
    nameOf({ location }, needsPath) {
      const folder = location.path.replace(/(^|\/)[^/]*\.md$/i, '');
      return folder.startsWith('skills/') && !needsPath ? folder.slice('skills/'.length) : `./${folder}`;
    },
    placeInWords: (path) => `in ${asCode(`${parentPath(parentPath(path)) || '.'}/`)}`,
  },
  server: {
    type: 'mcp',
    field: 'mcpServers',
    hasOwnFile: false,
    keyOf: ({ subject }) => subject.name,
    aliasesOf: () => [],
    copyKeyOf: () => undefined,
    identityOf: ({ subject }) => subject.name,
    nameOf: ({ subject }) => subject.name,
    placeInWords: (path) => `server in ${asCode(path)}`,
  },
  command: { ...PROMPTS, type: 'commands', field: 'commands' },
  agent: { ...PROMPTS, type: 'agents', field: 'agents' },
  hook: {
    type: 'client-hooks',
    field: 'hooks',
    hasOwnFile: false,
    keyOf: ({ subject }) => eventKeyOf(subject.name),
    aliasesOf: () => [],
    copyKeyOf: () => undefined,
    identityOf: ({ subject }) => eventKeyOf(subject.name),
    nameOf: ({ subject }) => (subject.kind === 'hook' ? subject.writtenAs : subject.name),
    placeInWords: (path) => `in ${asCode(path)}`,
  },
};

/** Given the kind of an outcome: a component's own, or that of the box that holds it. */
export function kindOf(outcomeKind: string): ComponentKind | undefined {
  return COMPONENT_KINDS.find((kind) => kind === outcomeKind || KINDS[kind].type === outcomeKind);
}
