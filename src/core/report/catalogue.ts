import * as client from '../clients/rules.ts';
import * as draft from './hooks/rules.ts';
import * as ignored from './ignored/rules.ts';
import * as manifest from './manifest/rules.ts';
import * as install from './mcp/install-rules.ts';
import * as remote from './mcp/remote-rules.ts';
import * as mcp from './mcp/rules.ts';
import * as server from './mcp/server-rules.ts';
import * as stdio from './mcp/stdio-rules.ts';
import * as files from './reading/path-rules.ts';
import * as syntax from './reading/syntax-rules.ts';
import type { RuleInfo } from './rules/rule.ts';
import * as body from './skills/body.ts';
import * as discovery from './skills/discovery-rules.ts';
import * as fields from './skills/field-rules.ts';
import * as frontmatter from './skills/frontmatter-rules.ts';

const MODULES = [
  files,
  syntax,
  manifest,
  discovery,
  frontmatter,
  fields,
  body,
  mcp,
  server,
  stdio,
  install,
  remote,
  ignored,
  client,
  draft,
] as const;

type Exports<Module> = Module extends unknown ? Module[keyof Module] : never;
type Export = Exports<(typeof MODULES)[number]>;

export type RuleId = Extract<Export, RuleInfo>['id'];

/** Every rule that a loader can report. */
export const RULES: RuleInfo<RuleId>[] = MODULES.flatMap((module) => Object.values<Export>(module)).filter(
  (value) => typeof value === 'object',
);
