// The workflow that "Add to CI" gives.
import { jsonText } from '../../core/report/json.ts';
import { fromTop } from '../../state/features/overview/contents.ts';
import { hasSeveralPlugins, topOf } from '../../state/session/revision.ts';
import type { Revision } from '../../state/session/revision.ts';

export const WORKFLOW_FILE = '.github/workflows/agent-plugins.yml';

export const ACTION_PLACEHOLDER = 'OWNER/REPOSITORY@REF';

export interface Target {
  /** From the top of the repository. `''` is the top. */
  folder: string;
  recursive: boolean;
}

export function targetOf(revision: Revision): Target {
  if (hasSeveralPlugins(revision)) return { folder: '', recursive: true };
  return { folder: fromTop(revision.folder, topOf(revision)), recursive: false };
}

function pathValue(folder: string): string {
  const bare = folder.replace(/^(\.?\/)+/, '');
  if (bare === '' || bare === '.') return '.';
  // After `./`, no name reads as a number or a truth value.
  const path = `./${bare}`;
  // GitHub works out `${{ … }}` inside quotes too.
  return /^[\w./-]+$/.test(path) ? path : jsonText(path.replaceAll('${{', () => "${{ '${{' }}"));
}

/** `action` is left out when this build does not know its repository. */
export function workflowText({ folder, recursive }: Target, clients: readonly string[], action?: string): string {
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
    `          path: ${pathValue(folder)}`,
    ...(recursive ? ['          recursive: true'] : []),
    ...(clients.length > 0 ? [`          require: ${clients.join(',')}`] : []),
    '',
  ].join('\n');
}
