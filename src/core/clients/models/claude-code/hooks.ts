import { membersOf, textAt, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { CLAUDE_HOOKS, CLAUDE_MANIFEST, hookSources, ownManifest } from '../../../formats/claude-code.ts';
import { CLAUDE_FORM } from '../../../formats/hooks.ts';
import { eventKeyOf } from '../../../formats/index.ts';
import { readHookLists } from '../../../layouts/hook-lists.ts';
import type { HandlerPart, HookList } from '../../../layouts/hook-lists.ts';
import { renameField } from '../../../load/fixes/common-fixes.ts';
import type { Fix } from '../../../load/fixes/fix.ts';
import { outdentedSource, replaceNode } from '../../../load/fixes/json-changes.ts';
import { locate, locateObject, readAnyJsonAt } from '../../../load/reading/json-file.ts';
import type { JsonFile } from '../../../load/reading/json-file.ts';
import { byteOrderMark } from '../../../load/reading/path-rules.ts';
import { notAnObject } from '../../../load/reading/syntax-rules.ts';
import { allBut, factsOf } from '../../fact-tests.ts';
import { hasFact, UNREADABLE } from '../common.ts';
import type { HookReader, Installed, Opened, Quirk, Spot } from '../model.ts';
import { FILE_FIELDS, FILE_GUARDS, HANDLER, INLINE_GUARDS, isEvent, MANIFEST_GUARDS, MATCHER } from './hooks-schema.ts';
import { deadPath, misfitIn, REJECTS } from './manifest.ts';

const EXPECTS = 'It expects `"Stop": [{ "hooks": [{ "type": "command", "command": "…" }] }]`.';

/** A file has its events under `hooks`, and a manifest has them directly. Those in the wrong place are found too, to be named. */
function eventsIn(top: JsonNode, isInline: boolean): JsonNode | undefined {
  const wrapped = valueOf(top, 'hooks');
  if (isInline) return wrapped?.type === 'object' && ![...membersOf(top).keys()].some(isEvent) ? wrapped : top;
  return wrapped ?? (valueOf(top, 'modules') ? undefined : top);
}

/** The file or the manifest's object, if it is strict JSON. A file may also be an array. */
async function strictJsonOf({ files }: Installed, { facts, path, json }: HookList): Promise<JsonFile | undefined> {
  const faults = facts.found.filter(
    (fact) => fact.rule === byteOrderMark || (fact.severity === 'error' && UNREADABLE(fact)),
  );
  if (faults.length === 0) return json?.root.type === 'object' ? json : undefined;
  if (!faults.every(factsOf(notAnObject, ({ found }) => found === 'array'))) return undefined;
  return readAnyJsonAt(files, path);
}

/** It applies with or without a manifest, and not to a file that is not JSON. */
export const BROKEN_GUARD: Quirk<Opened, Promise<Spot | undefined>> = {
  evidence: 'claude-code/broken-guard-hook',
  about: 'an invalid hook',
  says: (field) =>
    `${REJECTS} ${field} in its hooks is missing, invalid or out of place, and may be meant to block a tool.`,
  hint: 'A hooks file needs `"hooks": { "PreToolUse": [{ "hooks": [{ "type": "command", "command": "…" }] }] }`. In the manifest, write the events directly under `hooks`.',
  async when(opened) {
    const { plugin } = opened;
    const manifest = await plugin.json(CLAUDE_MANIFEST);
    const lists = await readHookLists(plugin, manifest?.json, hookSources(opened), { eventsIn });
    for (const list of lists) {
      const json = await strictJsonOf(plugin, list);
      const spot = json && misfitIn(json.document, json.root, list.isInline ? INLINE_GUARDS : FILE_GUARDS);
      if (spot) return spot;
    }
    return undefined;
  },
};

function unwrap({ json }: HookList): Fix | undefined {
  const inner = valueOf(json?.root, 'hooks');
  if (!json || !inner || membersOf(json.root).size > 1) return undefined;
  const { document, root } = json;
  return {
    label: 'Remove the inner `hooks`',
    safe: false,
    changes: () => [replaceNode(document, root, outdentedSource(document, inner))],
  };
}

export const STRAY_GUARD: Quirk<Opened, Promise<Spot | undefined>> = {
  evidence: 'claude-code/stray-manifest-hooks',
  about: 'hooks in another field',
  says: (field) =>
    `${REJECTS} ${field} in its manifest looks like a hook that is out of place, and may be meant to block a tool.`,
  hint: 'Write hooks only under `hooks` at the top of that manifest. Keep other clients’ hooks in their own manifests.',
  async when({ plugin }) {
    const json = (await plugin.json(CLAUDE_MANIFEST))?.json;
    return json && misfitIn(json.document, json.root, MANIFEST_GUARDS);
  },
};

const LIST_QUIRKS: Quirk<HookList>[] = [
  {
    evidence: 'claude-code/hook-files',
    id: 'mark',
    about: 'a byte-order mark',
    says: 'loads no hook from a file that starts with a byte-order mark.',
    hint: 'Save it as UTF-8 without the mark.',
    when: hasFact(factsOf(byteOrderMark)),
  },
  {
    evidence: 'claude-code/hook-files',
    id: 'no-wrapper',
    about: 'no `hooks` object',
    says: 'loads no hook from this file, because it has no `hooks` object at the top.',
    hint: 'Write `{ "hooks": { … } }`, with the events inside.',
    when: ({ json, isInline }) =>
      json && !isInline && valueOf(json.root, 'hooks')?.type !== 'object' && !valueOf(json.root, 'modules'),
  },
  {
    evidence: 'claude-code/hook-files',
    id: 'wrapper',
    about: '`hooks` inside `hooks`',
    says: 'ignores these hooks, because in a manifest it expects the events directly under `hooks`.',
    hint: 'Remove the inner `hooks`. Only a hooks file needs it.',
    when: ({ json, isInline }) => json && isInline && eventsIn(json.root, true) !== json.root,
    fix: unwrap,
  },
  {
    evidence: 'claude-code/hook-files',
    id: 'field',
    about: 'a field of the file',
    says: (field) => `loads no hook from this file, because ${field} has the wrong type.`,
    hint: '`description` takes a string, and `modules` takes an array of strings.',
    when: ({ json, isInline }) => json && !isInline && misfitIn(json.document, json.root, FILE_FIELDS),
  },
  {
    evidence: 'claude-code/hook-files',
    id: 'modules',
    about: 'hooks written in code',
    outcome: 'unknown',
    says: 'also takes hooks from the code that `modules` names, which this tool does not read.',
    when: ({ json, isInline }) => !isInline && Boolean(valueOf(json?.root, 'modules')?.children?.length),
  },
];

/** In the other events, it ignores a matcher or we have not tried one. */
const MATCHED_EVENT = /ToolUse|^SessionStart$/;

function brokenMatcher({ document, event, group }: HandlerPart): Spot | undefined {
  const [node, detail = '*'] = [valueOf(group, 'matcher'), textAt(group, 'matcher')];
  if (!node || detail === '*' || !MATCHED_EVENT.test(event.name)) return undefined;
  try {
    // Compiled, and never run.
    RegExp(detail);
    return undefined;
  } catch {
    return { location: locate(document, node), detail };
  }
}

/** Not safe, since the name may be there for another client. */
function useOwnName({ document, event }: HandlerPart): Fix | undefined {
  const name = Object.keys(CLAUDE_FORM.events).find((one) => eventKeyOf(one) === eventKeyOf(event.name));
  return name && !valueOf(event.property.parent, name)
    ? { ...renameField(document, event, name), safe: false }
    : undefined;
}

const evidence = 'claude-code/hook-handlers';

/** It takes no path and no array there. */
function hooksOfEntry({ entry }: Opened): JsonFile | undefined {
  const root = valueOf(entry?.json.root, 'hooks');
  return entry && root?.type === 'object' ? { ...entry.json, root } : undefined;
}

const HANDLER_QUIRKS: Quirk<HandlerPart & Opened>[] = [
  {
    evidence: 'claude-code/market/entry-adds',
    id: 'hooks',
    about: 'replaced by its marketplace entry',
    says: 'skips this handler, because `hooks` in the plugin’s marketplace entry replaces it.',
    hint: 'An entry replaces the events that it names, or all events if the plugin has no manifest. Keep the hooks in one place.',
    when(handler) {
      const events = hooksOfEntry(handler)?.root;
      if (!events || events === handler.top) return false;
      return ownManifest(handler) ? membersOf(events).has(handler.event.name) : membersOf(events).size > 0;
    },
  },
  {
    evidence,
    id: 'event',
    about: 'an unknown event',
    says: (name) => `has no event named ${name}.`,
    hint: 'Its events have names such as `SessionStart` and `PreToolUse`, in that letter case.',
    when: ({ event }) => !isEvent(event.name) && event.name,
    fix: useOwnName,
  },
  {
    evidence,
    id: 'group',
    about: 'no inner `hooks` array',
    says: 'skips this handler, because an event needs an array of groups, each with its own `hooks` array.',
    hint: EXPECTS,
    when: ({ document, event, group, node }) =>
      (event.value.type !== 'array' || valueOf(group, 'hooks')?.type !== 'array') && {
        location: locateObject(document, node),
      },
  },
  {
    evidence,
    id: 'field',
    about: 'a field of a handler',
    says: (field) => `skips this handler, because ${field} is missing or invalid.`,
    hint: `${EXPECTS} A \`matcher\` is a string, and a \`timeout\` is a number above 0.`,
    when({ document, group, node }) {
      const spot = (group && misfitIn(document, group, MATCHER)) ?? misfitIn(document, node, HANDLER);
      return spot && { ...spot, detail: spot.detail || 'type' };
    },
  },
  {
    evidence,
    id: 'matcher',
    about: 'an invalid matcher',
    outcome: 'cuts-short',
    says: (matcher) => `never runs this handler, because its matcher ${matcher} is not a valid regular expression.`,
    hint: 'Write names such as `Edit|Write`. For any text, write `.*`.',
    when: brokenMatcher,
  },
  {
    evidence,
    id: 'no-conversation',
    about: 'a prompt at the start of a session',
    outcome: 'cuts-short',
    says: (type) => `cannot run a handler of type ${type} at \`SessionStart\`, because there is no conversation yet.`,
    hint: 'Use a `command` that prints the text.',
    when: ({ event, node }) =>
      event.name === 'SessionStart' && /^(prompt|agent)$/.exec(textAt(node, 'type') ?? '')?.[0],
  },
  {
    evidence,
    id: 'setting',
    about: 'a setting in a shell command',
    outcome: 'cuts-short',
    says: (placeholder) => `does not run this handler, because it will not put ${placeholder} into a shell command.`,
    hint: 'Give only the program as `command`, and put the setting in `args`.',
    when: ({ node }) =>
      !valueOf(node, 'args') && /\$\{user_config\.[\w-]{1,100}\}/.exec(textAt(node, 'command') ?? '')?.[0],
  },
];

export const HOOKS: HookReader = {
  where: {
    evidence: 'claude-code/listed-parts',
    id: 'hooks',
    about: 'where it looks for hooks',
    says: `reads hooks from \`${CLAUDE_HOOKS}\`, and from \`hooks\` in \`${CLAUDE_MANIFEST}\`.`,
  },
  misses: [deadPath('hooks', 'hooks', 'a file', (kind) => kind === 'file')],
  sources: (opened) => [hooksOfEntry(opened) ?? [], hookSources(opened)].flat(),
  eventsIn,
  list: { quirks: LIST_QUIRKS, tolerates: allBut(UNREADABLE) },
  handler: { quirks: HANDLER_QUIRKS },
};
