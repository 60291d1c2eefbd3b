import { jsonFileText as json } from '../../../core/base/files/write-json.ts';
import { GREET_SKILL } from '../../samples.ts';
import { repositoriesOf, skillsAt } from '../fixture.ts';
import { CLAUDE_MARKET, entry, listedPlugin, market, under } from './samples.ts';

export const OPENCLAW_REPOSITORIES = repositoriesOf('openclaw', {
  sources: {
    about: 'A marketplace at the top, with no name or owner. Its sources have several forms, and one is a symlink.',
    files: {
      'marketplace.json': json({
        plugins: [
          entry('object', { source: { source: 'path', path: 'plugins/demo' } }),
          entry('Any name', { source: 'plugins/gone/../demo/', version: 1 }),
          entry('file', { source: './plugins/demo/skills/greet/SKILL.md' }),
          entry('linked'),
          entry('behind-a-symlink', { source: './all/demo' }),
        ],
      }),
      ...listedPlugin(),
      'plugins/linked': { link: 'demo' },
      all: { link: 'plugins' },
    },
  },
  plugins: {
    about: 'Plugins whose parts are named only by their entries, or are symlinks to elsewhere in the repository.',
    files: {
      'marketplace.json': market([
        entry('demo', { strict: false, skills: './more', mcpServers: { notes: { command: 'notes' } } }),
        entry('only-entry', { strict: false, skills: './more' }),
        entry('linked-skills'),
        entry('linked-manifest'),
        entry('dangling-manifest'),
      ]),
      ...under('plugins/demo', { ...GREET_SKILL, ...skillsAt('more/plan') }),
      ...skillsAt('plugins/only-entry/more/plan', 'lib/skills/plan'),
      'lib/plugin.json': json({ name: 'linked-manifest' }),
      'plugins/linked-skills/skills': { link: '../../lib/skills' },
      ...listedPlugin('linked-manifest', {}, { '.claude-plugin/plugin.json': { link: '../../../lib/plugin.json' } }),
      ...listedPlugin('dangling-manifest', {}, { '.codex-plugin/plugin.json': { link: '../../../lib/gone.json' } }),
    },
  },
  'no-list': {
    about: 'A marketplace with no `plugins`.',
    files: { [CLAUDE_MARKET]: market([], { plugins: undefined }) },
  },
  'no-source': {
    about: 'One of two entries has no source.',
    files: { [CLAUDE_MARKET]: market([entry(), entry('other', { source: undefined })]), ...listedPlugin() },
  },
  outside: {
    about: 'One of two entries has a source that starts with `../`.',
    files: { [CLAUDE_MARKET]: market([entry(), entry('other', { source: '../plugins/demo' })]), ...listedPlugin() },
  },
  'no-name': {
    about: 'One of two entries has no name.',
    files: { [CLAUDE_MARKET]: market([entry(), entry('demo', { name: undefined })]), ...listedPlugin() },
  },
});
