import type { FileLiterals } from '../../core/base/files/memory.ts';
import { local, manifest, mcp, remote, SCRIPT, skill } from '../samples.ts';
import type { Example } from './example.ts';

const ON_CALL_SERVERS = {
  alerts: remote({ url: 'https://alerts.example.com/mcp' }),
  logs: remote({ url: 'https://logs.example.com/mcp' }),
};

/** The same plugin breaks at each of the three boundaries. */
const ON_CALL: FileLiterals = {
  'plugin.json': manifest({ name: 'on-call', version: '1.0.0' }),
  'skills/triage-alert/SKILL.md': skill(
    'triage-alert',
    'Finds the likely cause of an alert. Use when one fires.',
    'Read the alert, then the logs around it.',
  ),
  'skills/write-report/SKILL.md': skill(
    'write-report',
    'Writes the report on an incident. Use once it is over.',
    'Give the timeline first.',
  ),
  'mcp.json': mcp(ON_CALL_SERVERS),
};

export const BOUNDARY_EXAMPLES: Example[] = [
  {
    id: 'entry-fails',
    title: 'One entry fails',
    shows: 'A skill with no description is skipped. Everything else loads.',
    verdict: 'partial',
    open: 'skills/write-report/SKILL.md',
    files: { ...ON_CALL, 'skills/write-report/SKILL.md': '---\nname: write-report\n---\n\nGive the timeline first.\n' },
  },
  {
    id: 'type-fails',
    title: 'One component type fails',
    shows: '`mcp.json` has no `$schema`, so no server loads. The skills still do.',
    verdict: 'partial',
    open: 'mcp.json',
    files: { ...ON_CALL, 'mcp.json': mcp(ON_CALL_SERVERS, { $schema: undefined }) },
  },
  {
    id: 'plugin-fails',
    title: 'The plugin fails',
    shows: '`author` is a string, as in npm, but must be an object. The plugin is rejected, so nothing loads.',
    verdict: 'rejected',
    files: { ...ON_CALL, 'plugin.json': manifest({ name: 'on-call', version: '1.0.0', author: 'Platform Team' }) },
  },
];

export const MISTAKE_EXAMPLES: Example[] = [
  {
    id: 'misplaced-files',
    title: 'Files in the wrong place',
    shows: 'Three files have a slightly wrong name or folder. There is no error, but a client never finds them.',
    verdict: 'loads',
    files: {
      'plugin.json': manifest({ name: 'data-tools' }),
      'skills/clean-csv/skill.md': skill(
        'clean-csv',
        'Tidies a CSV file. Use before an import.',
        'Trim the cells, and drop empty rows.',
      ),
      'skills/charts/bar-chart/SKILL.md': skill(
        'bar-chart',
        'Draws a bar chart. Use to compare amounts.',
        'Start the axis at zero.',
      ),
      'MCP.json': mcp({ warehouse: remote({ url: 'https://warehouse.example.com/mcp' }) }),
    },
  },
  {
    id: 'copied-servers',
    title: 'Servers copied from a client',
    shows:
      'Three mistakes: the type `http`, a whole command line in `command`, and a variable that is never filled in.',
    verdict: 'partial',
    open: 'mcp.json',
    files: {
      'plugin.json': manifest({ name: 'shop-admin' }),
      'mcp.json': mcp({
        orders: remote({ type: 'http', url: 'https://orders.example.com/mcp' }),
        stock: { command: 'npx -y @example/stock-server' },
        payments: local({ command: 'uvx', args: ['example-payments'], env: { API_KEY: '${PAYMENTS_KEY}' } }),
      }),
    },
  },
  {
    id: 'escaping-paths',
    title: 'Paths that leave the plugin',
    shows:
      'A skill and a server point outside the plugin. The paths exist in its repository, but neither loads once it is installed.',
    verdict: 'partial',
    open: 'mcp.json',
    files: {
      'plugin.json': manifest({ name: 'deploy' }),
      'skills/roll-back': { link: '../../shared/roll-back' },
      'skills/ship/SKILL.md': skill(
        'ship',
        'Ships the current branch. Use when the checks pass.',
        'Deploy to staging first.',
      ),
      'mcp.json': mcp({
        builder: local({ command: './../tools/builder' }),
        status: local({ command: './bin/status' }),
      }),
      'bin/status': SCRIPT,
    },
  },
  {
    id: 'clients-differ',
    title: 'Frontmatter that clients disagree on',
    shows: 'An unquoted colon, `allowed-tools` as a list, and an unknown field. Each skill loads in only some clients.',
    verdict: 'partial',
    open: 'skills/translate/SKILL.md',
    files: {
      'plugin.json': manifest({ name: 'writing' }),
      'skills/translate/SKILL.md': skill(
        'translate',
        'Translates text. Use when: the user names a language.',
        'Keep names as they are.',
      ),
      'skills/proofread/SKILL.md': skill(
        'proofread',
        'Finds slips in a draft.',
        'List them, and change nothing.',
        'allowed-tools:',
        '  - Read',
        '  - Grep',
      ),
      'skills/shorten/SKILL.md': skill(
        'shorten',
        'Cuts a text to a length.',
        'Cut examples before facts.',
        'argument-hint: a number of words',
      ),
    },
  },
];
