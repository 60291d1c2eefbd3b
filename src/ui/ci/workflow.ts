// The workflow that "Add to CI" gives.
import { pathBelow } from '../../core/base/files/tree.ts';
import { RUN_CLIENTS } from '../../core/clients/profiles.ts';
import { jsonText } from '../../core/report/json.ts';
import { overviewOf } from '../../core/report/overview/overview.ts';
import type { Aside, CheckedPlugin } from '../../core/report/overview/overview.ts';
import { isWhole } from '../../core/report/verdict.ts';
import { topOf } from '../../state/session/revision.ts';
import type { Revision } from '../../state/session/revision.ts';

export const WORKFLOW_FILE = '.github/workflows/agent-plugins.yml';

export const ACTION_PLACEHOLDER = 'OWNER/REPOSITORY@REF';

/** What fails the check. */
export interface Gate {
  /** The ids of the clients that must load the plugins whole. */
  required: readonly string[];
  mustConform: boolean;
}

export interface Target {
  /** Relative to the repository root. `''` is the root. */
  folders: string[];
  recursive: boolean;
  /** How many plugins it does not check, apart from exercises. */
  leftOut: number;
  exercisesLeftOut: number;
  gate: Gate;
}

/** A plugin in a client's own format never conforms, so it is held to the clients that load it whole today. */
function gateFor(plugins: readonly CheckedPlugin[]): Gate {
  const summaries = plugins.flatMap(({ summary }) => ('unread' in summary ? [] : summary));
  const own = summaries.filter(({ format }) => format === 'client');
  if (own.length === 0) return { required: [], mustConform: true };
  const required = RUN_CLIENTS.map(({ id }) => id).filter((id) =>
    summaries.every(({ counts }) => counts.some((count) => count.client === id && isWhole(count))),
  );
  // Given a client to require, the action itself asks only the others to conform.
  return { required, mustConform: own.length < summaries.length && required.length > 0 };
}

/** The plugins that the overview counts. A search would also find the others, which may never conform. */
export function targetOf(
  revision: Revision,
  plugins: readonly CheckedPlugin[],
  included: readonly Aside[],
  exercises: readonly string[] = [],
): Target {
  const others = plugins.filter(({ root }) => !exercises.includes(root));
  // If every plugin is an exercise or inside one, leaving those out would leave nothing to check.
  const candidates = others.some(({ isNested }) => !isNested) ? others : plugins;
  const { rows, uncounted } = overviewOf(candidates, included);
  const rest = { leftOut: uncounted.length, exercisesLeftOut: plugins.length - candidates.length, gate: gateFor(rows) };
  if (rows.length > 1 && rows.length === plugins.length) return { folders: [''], recursive: true, ...rest };
  const folders = rows.map(({ root }) => pathBelow(root, topOf(revision))).toSorted();
  return { folders, recursive: false, ...rest };
}

function pathOf(folder: string): string {
  const bare = folder.replace(/^(\.?\/)+/, '');
  // After `./`, YAML reads no name as a number or a boolean. GitHub evaluates `${{ … }}` inside quotes too.
  return bare === '' || bare === '.' ? '.' : `./${bare.replaceAll('${{', () => "${{ '${{' }}")}`;
}

function pathLines(folders: readonly string[]): string[] {
  const paths = (folders.length > 0 ? folders : ['']).map(pathOf);
  if (!paths.every((path) => /^[\w./-]+$/.test(path))) return [`path: ${jsonText(paths.join('\n'))}`];
  return paths.length === 1 ? [`path: ${paths[0]}`] : ['path: |', ...paths.map((path) => `  ${path}`)];
}

/** `action` is left out when this build does not know its repository. */
export function workflowText(
  { folders, recursive }: Pick<Target, 'folders' | 'recursive'>,
  { required, mustConform }: Gate,
  action?: string,
): string {
  return [
    'name: Agent Plugins',
    '',
    'on: [push, pull_request]',
    '',
    'permissions:',
    '  contents: read',
    '',
    'jobs:',
    '  check:',
    '    runs-on: ubuntu-latest',
    '    steps:',
    '      - uses: actions/checkout@v7',
    ...(action ? [] : ['      # Replace this with the playground’s repository and commit.']),
    `      - uses: ${action ?? ACTION_PLACEHOLDER}`,
    '        with:',
    ...pathLines(folders).map((line) => `          ${line}`),
    ...(recursive ? ['          recursive: true'] : []),
    ...(required.length > 0 ? [`          require: ${required.join(',')}`] : []),
    ...(mustConform ? [] : ['          fail-on: none']),
    '',
  ].join('\n');
}
