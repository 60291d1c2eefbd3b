import { carries, defineRule } from '../../load/rules/rule.ts';
import type { WrongTypeData } from '../../load/schema/field-data.ts';

const HOOK = { severity: 'warning', section: '7' } as const;
const PATH = { severity: 'warning', section: '5.1' } as const;

export type HookLevel = 'top' | 'group' | 'handler';

export interface ScriptFault {
  path: string;
  /** Every handler that runs it, by where that starts in its file. The finding is at the first. */
  uses: { event: string; file: string; offset: number }[];
}

export const noWrapper = defineRule({
  ...HOOK,
  id: 'hook/no-wrapper',
  title: 'a hooks file does not have its events inside `hooks`',
  data: carries<{ event: string | undefined }>(),
});

export const noGroup = defineRule({
  ...HOOK,
  id: 'hook/no-group',
  title: 'a hook’s handler is not inside a group',
  data: carries<{ event: string }>(),
});

export const noSuchEvent = defineRule({
  ...HOOK,
  id: 'hook/no-such-event',
  title: 'no known client has this hook event',
  data: carries<{ event: string; meant: string | undefined }>(),
});

export const unknownField = defineRule({
  ...HOOK,
  id: 'hook/unknown-field',
  title: 'a hooks file has an unknown field',
  /** `belongsIn` is the level at which the field is known. `dropsFile` is for a file that Codex may read. */
  data: carries<{ field: string; level: HookLevel; meant?: string; belongsIn?: HookLevel; dropsFile: boolean }>(),
});

export const wrongType = defineRule({
  ...HOOK,
  id: 'hook/wrong-type',
  title: 'a value in a hooks file has the wrong type',
  data: carries<WrongTypeData>(),
});

export const missingScript = defineRule({
  ...HOOK,
  id: 'hook/missing-script',
  title: 'a hook’s script is not in the plugin',
  missesPath: true,
  data: carries<ScriptFault & { isOutside: boolean }>(),
});

export const notExecutable = defineRule({
  ...HOOK,
  id: 'hook/not-executable',
  title: 'a hook’s script is not executable',
  data: carries<ScriptFault>(),
});

export const crlfScript = defineRule({
  ...HOOK,
  id: 'hook/crlf-script',
  title: 'a hook’s script has Windows line endings',
  data: carries<ScriptFault>(),
});

export const unquotedRoot = defineRule({
  ...HOOK,
  id: 'hook/unquoted-root',
  title: 'a hook’s command has an unquoted path',
  data: carries<{ variable: string }>(),
});

export const pathOutside = defineRule({
  ...PATH,
  id: 'layout/path-outside',
  title: 'a path in a client’s manifest leads out of the plugin',
  data: carries<{ field: string; path: string }>(),
});

export const pathMissing = defineRule({
  ...PATH,
  id: 'layout/path-missing',
  title: 'a path in a client’s manifest does not exist',
  missesPath: true,
  data: carries<{ field: string; path: string }>(),
});

export const misplaced = defineRule({
  ...PATH,
  id: 'layout/misplaced',
  title: 'commands, agents or hooks are inside a manifest’s folder',
  data: carries<{ path: string; right: string }>(),
});
