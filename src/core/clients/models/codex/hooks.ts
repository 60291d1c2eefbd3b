import { resolvePath } from '../../../base/files/resolve.ts';
import { itemsOf, membersOf, oneOrMany, textAt, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../../base/syntax/json-nodes.ts';
import { CODEX_HOOKS_FILE, CODEX_MANIFEST, hookSourcesIn } from '../../../formats/codex.ts';
import { CODEX_FORM, HOOK_FORMS } from '../../../formats/hooks.ts';
import { scriptsInShell, wordsOf } from '../../../layouts/checks/root-words.ts';
import type { HandlerPart, HookList } from '../../../layouts/hook-lists.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import { removeField } from '../../../load/fixes/common-fixes.ts';
import type { Fix } from '../../../load/fixes/fix.ts';
import { appendMembers } from '../../../load/fixes/json-changes.ts';
import { locate, locateObject } from '../../../load/reading/json-file.ts';
import type { Hit, HookReader, Opened, Quirk } from '../model.ts';
import { HOOKS_FILE, isValidMatcher } from './hook-shape.ts';
import { extensionIn, NO_MARK } from './manifest.ts';
import { passedOverPath } from './paths.ts';
import { lostSymlinkAt, misfitIn } from './values.ts';

const UNMATCHED_EVENTS = /^(UserPromptSubmit|Stop|Interrupt|(Pre|Post)ModelRequest)$/;
const UNBLOCKABLE_EVENTS = /^(SessionEnd|(Pre|Post)ModelRequest)$/;

const isEvent = (name: string): boolean => Object.hasOwn(CODEX_FORM.events, name);
const misfits = (source: string | JsonNode): boolean => typeof source !== 'string' && HOOKS_FILE(source) !== undefined;

function strayIn({ json }: HookList): Member | undefined {
  return [...membersOf(json?.root).values()].find(({ name }) => !Object.hasOwn(CODEX_FORM.top, name));
}

function isUnwrapped(top: JsonNode): boolean {
  return !membersOf(top).has('hooks') && [...membersOf(top).keys()].some(isEvent);
}

function atField({ document, node }: HandlerPart, name: string): Hit {
  const member = membersOf(node).get(name);
  return member && { location: locate(document, member.property), detail: textOf(member.value) };
}

const LIST_FAULTS: Quirk<HookList>[] = [
  { ...NO_MARK, evidence: 'codex/hook-files' },
  {
    evidence: 'codex/hook-files',
    id: 'no-wrapper',
    about: 'no `hooks` around the events',
    says: 'loads none of these hooks, because it needs an object named `hooks` around the events.',
    hint: 'Write `{ "hooks": { "Stop": […] } }`. In a manifest, all of that is the value of `hooks`.',
    when: ({ json }) => json && isUnwrapped(json.root),
  },
  {
    evidence: 'codex/hook-files',
    id: 'unknown-field',
    about: 'unknown field in a hooks file',
    says: (name) =>
      `loads none of these hooks, because of the field ${name}. It allows only \`hooks\` and \`description\` at the top.`,
    hint: 'Remove the field. If another client needs it, give Codex a hooks file of its own.',
    when(list) {
      const stray = strayIn(list);
      if (!stray || !list.json) return false;
      const { document } = list.json;
      const isNeeded = HOOK_FORMS.some(({ top }) => Object.hasOwn(top, stray.name));
      return {
        location: locate(document, stray.key),
        detail: stray.name,
        fixes: isNeeded ? [] : [removeField(document, stray)],
      };
    },
  },
  {
    evidence: 'codex/mixed-hook-list',
    about: 'paths and objects in one list',
    says: 'loads none of these hooks, because the list mixes paths with objects.',
    hint: 'Move each object to a file, and list only paths.',
    when: ({ json }) => json?.root.type === 'array' && misfits(json.root),
  },
  {
    evidence: 'codex/hook-files',
    id: 'wrong-value',
    about: 'an invalid value in a hooks file',
    says: (field) =>
      `loads none of these hooks, because ${field} is missing, is repeated, or has a value that it does not take.`,
    hint: 'Each event is a list of groups, and each group has a list named `hooks`. A handler needs a `type` of `command` or `mcp_tool`, and a `timeout` is a whole number.',
    when: ({ json }) => json && misfitIn(json.document, json.root, HOOKS_FILE),
  },
];

const HANDLER_FAULTS: Quirk<HandlerPart & Opened>[] = [
  {
    evidence: 'codex/hook-handlers',
    id: 'event',
    about: 'an event that it lacks',
    says: (event) => `has no event named ${event}.`,
    hint: `Its events are ${Object.keys(CODEX_FORM.events)
      .map((event) => `\`${event}\``)
      .join(', ')}.`,
    when: ({ event }) => !isEvent(event.name) && event.name,
  },
  {
    evidence: 'codex/hook-handlers',
    id: 'no-group',
    about: 'a handler outside a group',
    says: 'skips a handler that stands directly in an event’s list.',
    hint: 'Put it in a group: `{ "hooks": [{ "type": "command", … }] }`.',
    when: ({ document, group, node }) => !group && { location: locateObject(document, node) },
  },
  {
    evidence: 'codex/hook-handlers',
    id: 'matcher',
    about: 'invalid matcher',
    says: (matcher) => `skips the handlers of the matcher ${matcher}, which it cannot read as a regular expression.`,
    hint: 'Write `.*` for any text, and `\\\\(` for a bracket. Codex has no look-ahead or look-behind.',
    when(part) {
      const { event, group } = part;
      const isFine = UNMATCHED_EVENTS.test(event.name) || isValidMatcher(textAt(group, 'matcher') ?? '');
      return group && !isFine && atField({ ...part, node: group }, 'matcher');
    },
  },
  {
    evidence: 'codex/hook-handlers',
    id: 'type',
    about: 'a handler type that it skips',
    says: (type) => `skips a handler of type ${type} here.`,
    hint: 'Use a `command` handler. An `mcp_tool` handler works too, except for `SessionEnd`.',
    when(part) {
      const type = textAt(part.node, 'type');
      return type !== 'command' && (type !== 'mcp_tool' || part.event.name === 'SessionEnd') && atField(part, 'type');
    },
  },
  {
    evidence: 'codex/hook-handlers',
    id: 'empty',
    about: 'nothing to run',
    says: (field) => `skips a handler whose ${field} is empty.`,
    when: ({ node }) =>
      (textAt(node, 'type') === 'command' ? ['command'] : ['server', 'tool']).find(
        (name) => textAt(node, name)?.trim() === '',
      ),
  },
  {
    evidence: 'codex/hook-handlers',
    id: 'block',
    about: 'a handler that cannot block',
    says: 'skips a handler with `"onFailure": "block"` if it is `async`, or if its event cannot be blocked.',
    when(part) {
      const { node, event } = part;
      const cannotBlock =
        UNBLOCKABLE_EVENTS.test(event.name) ||
        (textAt(node, 'type') === 'command' && valueOf(node, 'async')?.value === true);
      return cannotBlock && textAt(node, 'onFailure') === 'block' && atField(part, 'onFailure');
    },
  },
  {
    evidence: 'codex/hook-handlers',
    id: 'args',
    outcome: 'cuts-short',
    about: 'ignores `args`',
    says: 'ignores a handler’s `args`, and keeps only its `command`.',
    hint: 'Write the arguments in `command`.',
    when: (part) => oneOrMany(valueOf(part.node, 'args')).length > 0 && atField(part, 'args'),
  },
  {
    evidence: 'codex/hook-handlers',
    id: 'symlink',
    outcome: 'cannot-start',
    about: 'its script is a symlink',
    says: (path) => `leaves out every symlink when it installs a plugin, so this hook loses ${path}.`,
    hint: 'Replace the symlink with the real file or folder.',
    when({ node, plugin: { root } }) {
      const scripts = scriptsInShell(wordsOf(textAt(node, 'command') ?? '').text);
      const [path] = scripts.flatMap((script) => resolvePath(root, script.path).symlinks);
      return path !== undefined && lostSymlinkAt(root, path);
    },
  },
];

const NEEDS_TRUST: Quirk<HookList> = {
  evidence: 'codex/named-parts',
  id: 'trust',
  outcome: 'remark',
  about: 'runs once trusted',
  says: 'runs a plugin’s hooks only after the user has reviewed and trusted them.',
  hint: 'Say so in the plugin’s README.',
  when: ({ handlers }) => handlers.length > 0,
};

/** `settingsOf` gives the object that has the `hooks` field. `defaults` count when that field gives nothing that Codex can use. */
function reader(
  where: HookReader['where'],
  settingsOf: (manifest: JsonNode | undefined) => JsonNode | undefined,
  defaults: string[],
): HookReader {
  const namedBy = ({ manifest }: Opened): (string | JsonNode)[] => hookSourcesIn(settingsOf(manifest));
  const fieldOf = (manifest: JsonNode | undefined): JsonNode | undefined => valueOf(settingsOf(manifest), 'hooks');
  function sources(opened: Opened): (string | JsonNode)[] {
    const named = namedBy(opened);
    // An object that does not fit stays in the list, to be refused with its reason.
    return named.length === 0 || named.some(misfits) ? [...named.filter(misfits), ...defaults] : named;
  }
  return {
    where,
    sources,
    eventsIn: (top) => (isUnwrapped(top) ? top : (valueOf(top, 'hooks') ?? itemsOf(top)[1])),
    misses: [passedOverPath(fieldOf, sources)],
    turnedOff: {
      evidence: 'codex/parts-turned-off',
      id: 'hooks',
      says: 'loads no hooks, because the manifest gives it an empty set of them.',
      async when(opened) {
        const tops = await Promise.all(
          sources(opened).map(async (one) =>
            typeof one === 'string' ? (await opened.plugin.json(normalPath(one) ?? one))?.json?.root : one,
          ),
        );
        return (
          fieldOf(opened.manifest) !== undefined &&
          tops.every((top) => top?.type === 'object' && !misfits(top) && membersOf(valueOf(top, 'hooks')).size === 0)
        );
      },
    },
    list: { quirks: [...LIST_FAULTS, NEEDS_TRUST] },
    handler: { quirks: HANDLER_FAULTS },
  };
}

export const OWN_HOOKS = reader(
  {
    evidence: 'codex/named-parts',
    id: 'hooks',
    about: 'where it looks for hooks',
    says: `reads hooks from \`${CODEX_HOOKS_FILE}\`, or instead from the manifest’s \`hooks\`: paths that start with \`./\`, or objects.`,
  },
  (manifest) => manifest,
  [CODEX_HOOKS_FILE],
);

/** Names the usual file in the extension. */
async function nameUsualFile({ plugin }: Opened): Promise<Fix | undefined> {
  const [manifest, file] = await Promise.all(['plugin.json', CODEX_HOOKS_FILE].map((path) => plugin.json(path)));
  if (!manifest?.json || !file?.json || misfits(file.json.root)) return undefined;
  const { document, root } = manifest.json;
  const extension = extensionIn(root);
  // With a new extension, Codex would stop reading its settings from its own manifest.
  if (!extension && plugin.resolve(CODEX_MANIFEST).kind === 'file') return undefined;
  const hooks = `./${CODEX_HOOKS_FILE}`;
  const extensions = valueOf(root, 'extensions');
  const added = extension
    ? { hooks }
    : extensions
      ? { 'com.openai': { hooks } }
      : { extensions: { 'com.openai': { hooks } } };
  const parent = extension ?? extensions ?? root;
  if (parent.type !== 'object' || Object.keys(added).some((name) => valueOf(parent, name))) return undefined;
  return {
    label: `Name \`${CODEX_HOOKS_FILE}\` for Codex`,
    safe: false,
    changes: () => [appendMembers(document, parent, Object.entries(added))],
  };
}

export const PORTABLE_HOOKS: HookReader = {
  ...reader(
    {
      evidence: 'codex/portable-parts',
      id: 'hooks',
      about: 'where it looks for hooks',
      says: 'reads only the hooks that `extensions["com.openai"].hooks` names or holds, in the Agent Plugins format.',
      hint: `Add \`"extensions": { "com.openai": { "hooks": "./${CODEX_HOOKS_FILE}" } }\` to \`plugin.json\`. Move any \`interface\` and \`apps\` there from \`${CODEX_MANIFEST}\`, which Codex then ignores.`,
    },
    extensionIn,
    [],
  ),
  fix: nameUsualFile,
};
