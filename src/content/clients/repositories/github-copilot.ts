import type { FileLiterals } from '../../../core/base/files/memory.ts';
import { jsonFileText as json } from '../../../core/base/files/write-json.ts';
import { command } from '../../client-samples.ts';
import { GREET_SKILL, manifest, remote } from '../../samples.ts';
import type { Fields } from '../../samples.ts';
import { repositoriesOf, skillsAt } from '../fixture.ts';
import { CLAUDE_MARKET, COPILOT_MARKET, entry, listedPlugin, market, under } from './samples.ts';

const servers = (name: string): Fields => ({ mcpServers: { [name]: remote({ type: 'http' }) } });
const MORE = { ...skillsAt('more/extra'), 'commands/ship.md': command(), 'tools/tag.md': command() };

/** One sound entry beside one with these fields. */
function beside(fields: Fields): FileLiterals {
  return { [CLAUDE_MARKET]: market([entry(), entry('other', fields)]), ...listedPlugin(), ...listedPlugin('other') };
}

function withTop(fields: Fields): FileLiterals {
  return { [CLAUDE_MARKET]: market([entry()], fields), ...listedPlugin() };
}

export const COPILOT_REPOSITORIES = repositoriesOf('github-copilot', {
  entries: {
    about:
      'Sources in several spellings, and entries that declare skills, commands and servers, in Copilot’s own file.',
    files: {
      [COPILOT_MARKET]: market([
        entry('bare', { source: 'plugins/bare/', author: { name: 'Acme', email: '' } }),
        entry('Second.name', { source: './plugins/bare' }),
        entry('outside', { source: '../plugins/bare' }),
        entry('missing'),
        entry('paths', { strict: false, skills: ['./more'], commands: './tools', ...servers('from-entry') }),
        entry('server-file', { mcpServers: './servers.json' }),
        entry('own-servers', servers('from-entry')),
        entry('portable', servers('from-entry')),
        entry('skill-file', { skills: ['./skills/greet/SKILL.md'] }),
        entry('far', { source: { source: 'git-subdir', url: 'git@git.example.test:acme/far.git', path: 'demo' } }),
      ]),
      ...listedPlugin('bare'),
      ...under('plugins/paths', { ...GREET_SKILL, ...MORE }),
      ...listedPlugin('server-file', {}, { 'servers.json': json(servers('from-file')) }),
      ...listedPlugin('own-servers', servers('from-manifest')),
      ...under('plugins/portable', { 'plugin.json': manifest({ name: 'portable' }), ...GREET_SKILL }),
      ...listedPlugin('skill-file'),
    },
  },
  plugins: {
    about: 'Listed plugins with broken manifests and symlinks, in Copilot’s own file.',
    files: {
      [COPILOT_MARKET]: market(
        [
          'not-json',
          'second',
          'skills-number',
          'skills-outside',
          'skills-file',
          'invalid',
          'dangling',
          'out',
          'nested',
        ].map((name) => entry(name)),
      ),
      ...listedPlugin('not-json', {}, { '.claude-plugin/plugin.json': '{ "name": "not-json", }' }),
      ...listedPlugin('second', { skills: './more' }, { 'plugin.json': '{', ...MORE }),
      ...listedPlugin('skills-number', { skills: ['./more', 7] }, MORE),
      ...listedPlugin('skills-outside', { skills: ['./more', '../skills'] }, MORE),
      ...listedPlugin('skills-file', { skills: ['./more', './skills/greet/SKILL.md'] }, MORE),
      ...listedPlugin('invalid', {}, { 'plugin.json': manifest({ name: 'Not Valid' }) }),
      ...listedPlugin('dangling', {}, { notes: { link: '../../gone' }, lib: { link: '../../lib' } }),
      ...listedPlugin('nested', {}, { 'skills/extra': { link: '../../../lib/extra' } }),
      'lib/extra/SKILL.md': { link: '../source/extra/SKILL.md' },
      ...skillsAt('lib/source/extra'),
      ...listedPlugin('out', {}, { notes: { link: '../../../gone' } }),
    },
  },
  'plugin-root': {
    about: 'A `metadata.pluginRoot`, with sources that start from it and one that starts from the top.',
    files: {
      [CLAUDE_MARKET]: market([entry('bare', { source: 'bare' }), entry('dot', { source: './dot' }), entry()], {
        metadata: { pluginRoot: './plugins' },
      }),
      ...listedPlugin('bare'),
      ...listedPlugin('dot'),
      ...listedPlugin(),
    },
  },
  'reserved-name': { about: 'A marketplace named `awesome-copilot`.', files: withTop({ name: 'awesome-copilot' }) },
  'owner-as-text': { about: 'A marketplace whose `owner` is text.', files: withTop({ owner: 'Acme' }) },
  'owner-email': {
    about: 'An owner whose email address has no top-level domain.',
    files: withTop({ owner: { name: 'Acme', email: 'team@acme' } }),
  },
  'entry-name': { about: 'One of two entries has `_` in its name.', files: beside({ name: 'my_other' }) },
  'author-as-text': { about: 'One of two entries has text as its `author`.', files: beside({ author: 'Acme' }) },
  'author-email': {
    about: 'One of two entries has a name in its author’s `email`.',
    files: beside({ author: { name: 'Acme', email: 'Acme <team@example.test>' } }),
  },
  homepage: {
    about: 'One of two entries has a `homepage` with no scheme.',
    files: beside({ homepage: 'example.test' }),
  },
  'local-source': {
    about: 'One of two entries has its source in Codex’s form.',
    files: beside({ source: { source: 'local', path: './plugins/other' } }),
  },
  'short-sha': {
    about: 'One of two entries is from another repository, at an abbreviated commit.',
    files: beside({ source: { source: 'url', url: 'https://git.example.test/acme/far.git', sha: '1a2b3c4' } }),
  },
});
