import type { FileLiterals } from '../../../core/base/files/memory.ts';
import { jsonFileText as json } from '../../../core/base/files/write-json.ts';
import { frontmatter, GREET_SKILL, manifest } from '../../samples.ts';
import type { Fields } from '../../samples.ts';
import { repositoriesOf, skillsAt } from '../fixture.ts';
import { CLAUDE_MARKET, entry, listedPlugin, market, under } from './samples.ts';

function demoWith(fields: Fields): FileLiterals {
  return { [CLAUDE_MARKET]: market(undefined, fields), ...listedPlugin() };
}

function hooksOn(...events: string[]): Fields {
  return Object.fromEntries(events.map((event) => [event, [{ hooks: [{ type: 'command', command: 'echo done' }] }]]));
}

function serverAt(name: string): Fields {
  return { [name]: { type: 'http', url: `https://example.test/${name}` } };
}

const PARTS: FileLiterals = {
  ...skillsAt('skills/greet', 'more/audit'),
  'commands/ship.md': frontmatter('description: Ships.'),
  'more/tag.md': frontmatter('description: Tags.'),
  'agents/critic.md': frontmatter('name: critic', 'description: Reviews.'),
  'team/judge.md': frontmatter('name: judge', 'description: Decides.'),
  'hooks/hooks.json': json({ hooks: hooksOn('Stop', 'SessionEnd') }),
  'more/hooks.json': json({ hooks: hooksOn('Notification') }),
  '.mcp.json': json({ mcpServers: serverAt('docs') }),
};

const ADDED: Fields = {
  skills: ['./more/audit'],
  commands: ['./more/tag.md'],
  agents: ['./team/judge.md'],
  hooks: hooksOn('Stop'),
  mcpServers: serverAt('listed'),
};

const FAULTY: Record<string, Fields> = {
  'My demo': {},
  detour: { source: './plugins/../plugins/demo' },
  local: { source: { source: 'local', path: './plugins/demo' } },
  'relative-url': { source: { source: 'url', url: './plugins/demo' } },
  author: { author: 'Acme' },
  homepage: { homepage: 'example.test' },
  event: { hooks: hooksOn('BeforeCommit') },
  path: { skills: ['skills/greet'] },
  dependency: { dependencies: ['gone'] },
  off: { defaultEnabled: false },
};

export const CLAUDE_CODE_REPOSITORIES = repositoriesOf('claude-code', {
  'reserved-name': {
    about: 'A marketplace with a name that Anthropic keeps for its own repositories.',
    files: demoWith({ name: 'agent-skills' }),
  },
  'official-name': {
    about: 'A marketplace whose name starts with `claude-plugins`.',
    files: demoWith({ name: 'claude-plugins-acme' }),
  },
  'faulty-entries': {
    about: 'One plugin under many entries. The first is sound, by way of `pluginRoot`, and each other has one fault.',
    files: {
      [CLAUDE_MARKET]: market(
        [
          entry('demo', { source: 'demo' }),
          ...Object.entries(FAULTY).map(([name, fields]) => entry('demo', { name, ...fields })),
        ],
        { metadata: { pluginRoot: './plugins' } },
      ),
      ...listedPlugin(),
    },
  },
  'entry-adds': {
    about: 'Entries that declare every kind of part, for a plugin with a manifest and for one without.',
    files: {
      [CLAUDE_MARKET]: market([
        entry('demo', ADDED),
        entry('bare', ADDED),
        entry('bare', { name: 'by-path', hooks: './more/hooks.json' }),
      ]),
      ...listedPlugin('demo', {}, PARTS),
      ...under('plugins/bare', PARTS),
    },
  },
  'entry-conflicts': {
    about:
      'An entry with `"strict": false` and `skills` beside a manifest, and two plugins with only a `plugin.json` that Claude Code finds invalid.',
    files: {
      [CLAUDE_MARKET]: market([
        entry('demo', { strict: false, skills: ['./skills/greet'] }),
        entry('agents'),
        entry('hooks'),
      ]),
      ...listedPlugin(),
      ...under('plugins/agents', { 'plugin.json': json({ name: 'agents', agents: './agents/' }), ...PARTS }),
      ...under('plugins/hooks', {
        'plugin.json': manifest({ name: 'hooks', extensions: { 'com.openai': { hooks: ['./hooks/hooks.json'] } } }),
        'hooks/hooks.json': json({ hooks: hooksOn('Stop') }),
        ...GREET_SKILL,
      }),
    },
  },
  'picked-skills': {
    about: 'Entries for the top of the repository that each list some of its skills, or a folder that is missing.',
    files: {
      [CLAUDE_MARKET]: market([
        entry('one', { source: './', strict: false, skills: ['./skills/greet', './more/audit'] }),
        entry('gone', { source: './', skills: ['./gone'] }),
      ]),
      ...skillsAt('skills/greet', 'skills/plan', 'more/audit'),
    },
  },
});
