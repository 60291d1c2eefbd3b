import { jsonFileText } from '../../core/base/files/write-json.ts';
import { DRAFT_OPTIONS, draftPlugin, hooksFile } from '../draft-samples.ts';
import { manifest, mcp, SCRIPT, skill } from '../samples.ts';
import type { Example } from './example.ts';

const FORECAST = skill(
  'forecast',
  'Gives the forecast for a place. Use when asked about the weather.',
  'Ask the weather server, and answer in two lines.',
);
const WEATHER = { type: 'streamable-http', url: 'https://weather.example.com/mcp' };
const HOW_TO_COMPARE =
  '# weather\n\nThis is the next release of a plugin.\n\nChoose "Compare with…" below the result, and then "This plugin as first opened".\n';

export const FURTHER_EXAMPLES: Example[] = [
  {
    id: 'convert',
    title: 'Convert from Claude Code',
    shows: 'A plugin in Claude Code’s own format. Make it load everywhere shows what each client would gain and lose.',
    verdict: 'rejected',
    open: '.claude-plugin/plugin.json',
    files: {
      '.claude-plugin/plugin.json': jsonFileText({
        name: 'Team_Notes',
        version: '1.4.0',
        author: 'Docs Team',
        category: 'writing',
      }),
      '.mcp.json': jsonFileText({
        notes: { command: '${CLAUDE_PLUGIN_ROOT}/bin/notes', args: ['--store', '${CLAUDE_PLUGIN_DATA}/notes'] },
        wiki: { type: 'http', url: 'https://wiki.example.com/mcp', headers: { Authorization: 'Bearer ${WIKI_TOKEN}' } },
      }),
      'bin/notes': SCRIPT,
      'skills/take-notes/SKILL.md': skill(
        'take-notes',
        'Turns a transcript into notes. Use after a meeting.',
        'List the decisions first.',
        'allowed-tools:',
        '  - Read',
        '  - Write',
      ),
      'commands/standup.md': 'Sum up yesterday’s notes.\n',
    },
  },
  {
    id: 'compare',
    title: 'Number the next release',
    shows: 'A skill was added and a server renamed. “Compare with…” says whether `1.2.1` is enough.',
    verdict: 'loads',
    open: 'README.md',
    earlier: {
      'README.md': HOW_TO_COMPARE,
      'plugin.json': manifest({ name: 'weather', version: '1.2.0' }),
      'skills/forecast/SKILL.md': FORECAST,
      'mcp.json': mcp({ api: WEATHER }),
    },
    files: {
      'README.md': HOW_TO_COMPARE,
      'plugin.json': manifest({ name: 'weather', version: '1.2.1' }),
      'skills/forecast/SKILL.md': FORECAST,
      'skills/pack-bag/SKILL.md': skill('pack-bag', 'Says what to pack for a trip.', 'Go by the coldest day.'),
      'mcp.json': mcp({ weather: WEATHER }),
    },
  },
  {
    id: 'draft-hooks',
    title: 'Hooks, in the 1.1.0 draft',
    shows: 'A preview of an unpublished draft, with a third component type and a `displayName`.',
    verdict: 'loads',
    open: 'hooks.json',
    options: DRAFT_OPTIONS,
    files: draftPlugin(
      {
        'hooks.json': hooksFile({
          PostToolUse: [{ command: './bin/format', args: ['--cache', '${PLUGIN_DATA}/cache'] }],
        }),
        'bin/format': SCRIPT,
        'skills/explain-style/SKILL.md': skill(
          'explain-style',
          'Explains a formatting rule. Use when asked why code was changed.',
          'Name the rule, and show an example.',
        ),
      },
      { name: 'auto-format', displayName: 'Auto Format' },
    ),
  },
];
