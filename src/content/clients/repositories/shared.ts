// The plain cases, which belong to no one client.
import { GREET_SKILL, manifest, plugin } from '../../samples.ts';
import { repositoriesOf, skillsAt } from '../fixture.ts';
import { CLAUDE_MARKET, CODEX_MARKET, COPILOT_MARKET, entry, listedPlugin, market, under } from './samples.ts';

export const SHARED_REPOSITORIES = repositoriesOf('', {
  'two-plugins': {
    about: 'One marketplace with a Claude Code plugin, an Agent Plugins package and an entry from another repository.',
    files: {
      [CLAUDE_MARKET]: market([
        entry(),
        entry('portable'),
        entry('far', { source: { source: 'url', url: 'https://git.example.test/acme/far.git' } }),
      ]),
      ...listedPlugin(),
      ...under('plugins/portable', { 'plugin.json': manifest({ name: 'portable' }), ...skillsAt('skills/plan') }),
    },
  },
  'no-marketplace': { about: 'A plugin at the top of a repository with no marketplace.', files: plugin(GREET_SKILL) },
  'plugin-at-the-top': {
    about: 'A plugin that is its own marketplace.',
    files: plugin({ [CLAUDE_MARKET]: market([entry('demo', { source: './' })]), ...GREET_SKILL }),
  },
  'three-files': {
    about: 'Three marketplace files, each of which lists a different plugin.',
    files: {
      [CLAUDE_MARKET]: market([entry('one')]),
      [CODEX_MARKET]: market([entry('two')]),
      [COPILOT_MARKET]: market([entry('three')]),
      ...listedPlugin('one'),
      ...listedPlugin('two'),
      ...listedPlugin('three'),
    },
  },
  'no-manifest': {
    about: 'An entry for a folder with a skill and no manifest.',
    files: { [CLAUDE_MARKET]: market(), ...under('plugins/demo', GREET_SKILL) },
  },
  'no-owner': {
    about: 'A marketplace with no `owner`.',
    files: { [CLAUDE_MARKET]: market(undefined, { owner: undefined }), ...listedPlugin() },
  },
  'name-with-space': {
    about: 'A marketplace whose name has capitals and a space.',
    files: { [CLAUDE_MARKET]: market(undefined, { name: 'Acme Tools' }), ...listedPlugin() },
  },
  'byte-order-mark': {
    about: 'A marketplace that starts with a byte-order mark.',
    files: { [CLAUDE_MARKET]: `\uFEFF${market()}`, ...listedPlugin() },
  },
  entries: {
    about: 'Beside a sound entry, one whose source lacks the leading `./`, and one whose folder is missing.',
    files: {
      [CLAUDE_MARKET]: market([entry(), entry('bare', { source: 'plugins/bare' }), entry('gone')]),
      ...listedPlugin(),
      ...listedPlugin('bare'),
    },
  },
  'entry-twice': {
    about: 'Two entries with one name, for different folders.',
    files: {
      [CLAUDE_MARKET]: market([entry(), entry('demo', { source: './plugins/other' })]),
      ...listedPlugin(),
      ...listedPlugin('other', { name: 'demo' }, skillsAt('skills/plan')),
    },
  },
  'symlink-into-the-repository': {
    about: 'One of a plugin’s skills is a symlink to a folder outside the plugin, in the same repository.',
    files: {
      [CLAUDE_MARKET]: market(),
      ...listedPlugin('demo', {}, { 'skills/extra': { link: '../../../lib/extra' } }),
      ...skillsAt('lib/extra'),
    },
  },
});
