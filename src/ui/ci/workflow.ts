// The workflow that "Add to CI" gives.
import { pathBelow } from '../../core/base/files/tree.ts';
import { jsonText } from '../../core/report/json.ts';
import { overviewOf } from '../../core/report/overview/overview.ts';
import type { Aside, CheckedPlugin } from '../../core/report/overview/overview.ts';
import { topOf } from '../../state/session/revision.ts';
import type { Revision } from '../../state/session/revision.ts';

export const WORKFLOW_FILE = '.github/workflows/agent-plugins.yml';

export const ACTION_PLACEHOLDER = 'OWNER/REPOSITORY@REF';

export interface Target {
  /** Relative to the repository root. `''` is the root. */
  folders: string[];
  recursive: boolean;
  /** How many plugins it does not check, apart from exercises. */
  leftOut: number;
  exercisesLeftOut: number;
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
  const counts = { leftOut: uncounted.length, exercisesLeftOut: plugins.length - candidates.length };
  if (rows.length > 1 && rows.length === plugins.length) return { folders: [''], recursive: true, ...counts };
  const folders = rows.map(({ root }) => pathBelow(root, topOf(revision))).toSorted();
  return { folders, recursive: false, ...counts };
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
  clients: readonly string[],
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
    '      - uses: actions/checkout@v4',
    ...(action ? [] : ['      # Replace this with the playground’s repository and commit.']),
    `      - uses: ${action ?? ACTION_PLACEHOLDER}`,
    '        with:',
    ...pathLines(folders).map((line) => `          ${line}`),
    ...(recursive ? ['          recursive: true'] : []),
    ...(clients.length > 0 ? [`          require: ${clients.join(',')}`] : []),
    '',
  ].join('\n');
}
