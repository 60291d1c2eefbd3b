import { jsonFileText as json } from '../../../core/base/files/write-json.ts';
import { GREET_SKILL, manifest } from '../../samples.ts';
import { repositoriesOf, skillsAt } from '../fixture.ts';
import { CLAUDE_MARKET, CODEX_MARKET, entry, listedPlugin, market, under } from './samples.ts';

const SOURCE = './plugins/demo';
const DESCRIBED = { description: 'Greets the user.' };
const HOOKS = { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'echo hi' }] }] } };
const DECLARED = { skills: './more', hooks: HOOKS, mcpServers: { notes: { command: 'notes' } } };
const SKILLS = { ...GREET_SKILL, ...skillsAt('more/plan') };

/** Entries for one folder with no manifest, so that each may have a name of its own. */
function withSources(sources: Record<string, unknown>): Record<string, unknown>[] {
  return Object.entries(sources).map(([name, source]) => entry(name, { ...DESCRIBED, source }));
}

export const CODEX_REPOSITORIES = repositoriesOf('codex', {
  sources: {
    about: 'Ways to write a source, names that are odd or repeated, and policies.',
    files: {
      [CODEX_MARKET]: market([
        ...withSources({
          local: { source: 'local', path: `${SOURCE}/` },
          bare: 'plugins/demo',
          'bare-local': { source: 'local', path: 'plugins/demo' },
          climbs: './plugins/../plugins/demo',
          'no-kind': { path: SOURCE },
          'with space': SOURCE,
          'with.dot': SOURCE,
        }),
        ...withSources({ local: './plugins/gone', bare: SOURCE }),
        entry('withdrawn', { ...DESCRIBED, source: SOURCE, policy: { installation: 'NOT_AVAILABLE' } }),
        entry('chat-only', { ...DESCRIBED, source: SOURCE, policy: { products: ['CHATGPT'] } }),
      ]),
      ...under('plugins/demo', GREET_SKILL),
    },
  },
  'entry-as-manifest': {
    about: 'Entries for folders that have no manifest that Codex finds.',
    files: {
      [CODEX_MARKET]: market([
        entry('demo', DECLARED),
        entry('bare', { source: SOURCE, policy: { installation: 'AVAILABLE' } }),
        entry('category', { source: SOURCE, category: 'Coding' }),
        entry('keywords', { source: SOURCE, keywords: 'git' }),
        entry('version', { source: SOURCE, version: '1.0/beta' }),
        entry('no-schema', DECLARED),
        entry('linked', DECLARED),
        entry('blocked', DESCRIBED),
      ]),
      ...under('plugins/demo', SKILLS),
      ...under('plugins/no-schema', { ...SKILLS, 'plugin.json': json({ name: 'other' }) }),
      ...listedPlugin('linked', {}, { ...SKILLS, '.codex-plugin': { link: '.claude-plugin' } }),
      ...under('plugins/blocked', { ...SKILLS, '.codex-plugin': 'A file.\n' }),
    },
  },
  'entry-and-manifest': {
    about: 'Entries that declare more than the plugin’s manifest, or give it another name.',
    files: {
      [CODEX_MARKET]: market([
        entry('demo', { ...DECLARED, version: 1 }),
        entry('other', { source: SOURCE }),
        entry('portable'),
        entry('nameless'),
        entry('not-its-folder', { source: './plugins/nameless' }),
      ]),
      ...listedPlugin('demo', {}, SKILLS),
      ...listedPlugin('nameless', { name: undefined }),
      ...listedPlugin('portable', {}, { 'plugin.json': manifest({ name: 'other' }) }),
    },
  },
  'linked-folder': {
    about: 'An entry whose folder is a symlink to a plugin elsewhere in the repository.',
    files: {
      [CLAUDE_MARKET]: market([entry('demo', { source: './listed/demo' })]),
      'listed/demo': { link: '../plugins/demo' },
      ...listedPlugin(),
    },
  },
  cursor: {
    about: 'Cursor’s marketplace file, with a `pluginRoot` and sources that do not start with `./`.',
    files: {
      '.cursor-plugin/marketplace.json': market(withSources({ demo: 'plugins/demo', short: 'demo' }), {
        metadata: { pluginRoot: './plugins' },
      }),
      ...under('plugins/demo', GREET_SKILL),
    },
  },
  'second-file': {
    about: 'An `api_marketplace.json` with a reserved name, beside a sound marketplace.',
    files: {
      '.agents/plugins/api_marketplace.json': market(undefined, { name: 'openai-curated' }),
      [CLAUDE_MARKET]: market(),
      ...listedPlugin(),
    },
  },
  policy: {
    about: 'One of two entries has a policy that Codex does not know.',
    files: {
      [CODEX_MARKET]: market([entry(), entry('open', { policy: { authentication: 'NONE' } })]),
      ...listedPlugin(),
    },
  },
  'entry-types': {
    about: 'One of two entries has a list as its `category`.',
    files: { [CODEX_MARKET]: market([entry(), entry('tagged', { category: ['Coding'] })]), ...listedPlugin() },
  },
  interface: {
    about: 'The marketplace’s `interface` is a string.',
    files: { [CODEX_MARKET]: market(undefined, { interface: 'Acme' }), ...listedPlugin() },
  },
  'repeated-field': {
    about: 'The marketplace has `name` twice, and its entry has `source` twice.',
    files: { [CODEX_MARKET]: market().replaceAll(/"name": "acme"|"source": ".*"/g, '$&, $&'), ...listedPlugin() },
  },
});
