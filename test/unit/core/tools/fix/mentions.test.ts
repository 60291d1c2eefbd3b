import { describe, expect, test } from 'vitest';
import { greet, local, mcp, plugin } from '../../../../../src/content/samples.ts';
import { applyEdits } from '../../../../../src/core/base/files/edits.ts';
import type { Edit } from '../../../../../src/core/base/files/edits.ts';
import { filesOf } from '../../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../../src/core/base/files/memory.ts';
import { followMoves } from '../../../../../src/core/tools/fix/follow-moves.ts';
import { rewritesOf } from '../../../../../src/core/tools/fix/mentions/mention.ts';
import { contentsOf, fixAll } from '../../../../support/plugins.ts';

/** Moves a path, or without `to` deletes it. */
async function change(literals: FileLiterals, from: string, to?: string) {
  const files = filesOf(plugin(literals));
  const followed = await followMoves(files, [to ? { op: 'move', from, to } : { op: 'remove', path: from }]);
  const after = (more: Edit[]) => contentsOf({ ...files, root: applyEdits(files.root, [...followed.edits, ...more]) });
  return {
    ...followed,
    places: followed.mentions.map(({ file, line, kind }) => `${file}:${line} ${kind}`),
    unticked: await after([]),
    ticked: await after(rewritesOf(followed.mentions)),
  };
}

const skill = (name: string, body = '') => greet().replace('greet', name) + body;
const hook = (command: string) => JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });

describe('a mention is listed, and changes only if it is ticked', () => {
  const FILES = { 'docs/plans/a.md': '', 'lib/srv/main.py': '', 'skills/greet/scripts/fill.py': '' };
  const FILL = 'skills/greet/scripts/fill';
  test.each<[string, string, string, (name: string) => string]>([
    ['docs', 'guides', 'skills/greet/SKILL.md', (at) => skill('greet', `Save it in the user’s \`${at}/plans/\`.`)],
    ['docs', 'guides', 'skills/greet/a.md', (at) => `\uFEFFText\r\n\r\n    [a](../../${at}/plans/a.md)\r\n`],
    ['docs', 'guides', '.claude-plugin/plugin.json', (at) => `{ "description": "Writes to ./${at}/plans daily" }`],
    ['docs', 'guides', 'a.md', (at) => `Your plugin may have \${CLAUDE_PLUGIN_ROOT}/${at}/other.md`],
    [
      'lib/srv',
      'lib/api',
      'mcp.json',
      (at) =>
        mcp({ a: local({ command: 'python', args: ['-m', `${at}.main`], env: { PYTHONPATH: '${PLUGIN_ROOT}/lib' } }) }),
    ],
    ['lib/srv', 'lib/api', 'hooks/hooks.json', (at) => hook(`cd "\${CLAUDE_PLUGIN_ROOT}/lib" && cd ${at} && make`)],
    ['lib/srv', 'lib/api', 'a.js', (at) => `join(root, 'lib', '${at}')`],
    [`${FILL}.py`, `${FILL}2.py`, 'skills/greet/references/forms.md', (at) => `Run scripts/${at} on it.`],
    [`${FILL}.py`, `${FILL}2.py`, 'skills/greet/a.md', (at) => `Run \`python -m scripts.${at.slice(0, -3)}\`.`],
    [`${FILL}.py`, `${FILL}2.py`, 'skills/greet/scripts/b.py', (at) => `import ${at.slice(0, -3)}`],
    [`${FILL}.py`, `${FILL}2.py`, 'run.sh', (at) => `cd skills/greet/scripts && python ${at}`],
  ])('%s to %s, in %s (%#)', async (from, to, file, textWith) => {
    const [was = '', now = ''] = [from, to].map((path) => textWith(path.split('/').at(-1) ?? ''));
    const { mentions, unticked, ticked } = await change({ ...FILES, [file]: was }, from, to);
    expect(mentions).toMatchObject([{ file, kind: 'path' }]);
    expect([unticked[file], ticked[file]]).toEqual([was, now]);
  });

  test('a tick changes its own line, beside the links that follow by themselves', async () => {
    const text = (link: string, last: string) => `[a](${link}/plans) docs/plans\n${last}/plans, ${last}/plans`;
    const files = filesOf(plugin({ ...FILES, 'a.md': text('docs', 'docs') }));
    const { edits, mentions } = await followMoves(files, [{ op: 'move', from: 'docs', to: 'my/guides' }]);
    const root = applyEdits(files.root, [...edits, ...rewritesOf(mentions.filter(({ line }) => line === 2))]);
    expect((await contentsOf({ ...files, root }))['a.md']).toBe(text('my/guides', 'my/guides'));
  });

  test('the name alone is set apart, and neither an ordinary word nor another skill’s folder is listed', async () => {
    const own = (name: string) => ({
      [`skills/${name}/SKILL.md`]: skill(
        name,
        'Run `scripts/a.py`.\nThe scripts folder is small.\nGood scripts are quick.',
      ),
      [`skills/${name}/scripts/a.py`]: '',
    });
    expect((await change({ ...own('one'), ...own('two') }, 'skills/one/scripts', 'skills/one/bin')).places).toEqual([
      'skills/one/SKILL.md:7 path',
      'skills/one/SKILL.md:8 word',
    ]);
  });

  test('a long list is cut, and the rest is counted', async () => {
    const { mentions, unlisted } = await change({ ...FILES, 'a.txt': 'docs/x\n'.repeat(2500) }, 'docs', 'guides');
    expect([mentions.length, unlisted]).toEqual([2000, 500]);
  });

  test('a line is shown without its secrets', async () => {
    const { mentions } = await change({ ...FILES, 'a.sh': 'API_KEY=q8Zr4kV1mX7pLw2N lib/srv/main.py' }, 'lib', 'src');
    expect(mentions[0]?.parts.map(({ text }) => text).join('')).toMatch(/^API_KEY=•+ lib\/srv\/main.py$/);
  });
});

describe('a relative path in a client’s server or hook', () => {
  const [CLAUDE, CODEX, COPILOT] = ['.claude-plugin', '.codex-plugin', '.github/plugin'];
  const server = (more = {}) =>
    JSON.stringify({ mcpServers: { a: { command: 'npx', args: ['fs', './docs'], ...more } } });

  test.each<[string, string, string, boolean]>([
    [CLAUDE, '.mcp.json', server(), false],
    [CLAUDE, '.mcp.json', server({ cwd: '${CLAUDE_PLUGIN_ROOT}' }), false],
    [CLAUDE, '.mcp.json', server({ args: [], env: { A: './docs' } }), false],
    [CLAUDE, `${CLAUDE}/plugin.json`, server(), false],
    [CLAUDE, 'hooks/hooks.json', hook('./docs/a.sh'), false],
    [COPILOT, 'hooks/hooks.json', hook('./docs/a.sh'), false],
    [COPILOT, '.mcp.json', server({ cwd: '.' }), false],
    [CODEX, '.mcp.json', server(), false],
    [CODEX, '.mcp.json', server({ cwd: '.' }), true],
    [COPILOT, '.mcp.json', server(), true],
    [CLAUDE, 'mcp.json', server(), true],
    [CLAUDE, '.mcp.json', server({ args: ['${CLAUDE_PLUGIN_ROOT}/docs'] }), true],
    [CLAUDE, '.mcp.json', server({ command: 'uv', args: ['--directory', '${CLAUDE_PLUGIN_ROOT}', 'docs/a.sh'] }), true],
    [CLAUDE, `${CLAUDE}/plugin.json`, '{ "commands": "./docs", "hooks": ["./docs/a.sh"] }', true],
  ])('follows unasked only if it starts in the plugin: %s, %s (%#)', async (folder, file, text, isCertain) => {
    const files = { 'docs/a.sh': '', [`${folder}/plugin.json`]: '{}', [file]: text };
    const { unticked, ticked } = await change(files, 'docs', 'guides');
    const changed = text.replaceAll('docs', 'guides');
    expect([unticked[file], ticked[file]]).toEqual([isCertain ? changed : text, changed]);
  });
});

describe('a script that is named in short', () => {
  const FILES = { 'dist/server.js': '', 'app/index.js': '', 'app/b.js': '', 'pkg/__main__.py': '', 'pkg/b.py': '' };
  const server = (line: string) => mcp({ a: local({ command: line.split(' ')[0], args: line.split(' ').slice(1) }) });

  test.each([
    ['dist/server.js', 'node dist/server', 'node dist/z'],
    ['dist/server.js', 'node ${PLUGIN_ROOT}/dist/server', 'node ${PLUGIN_ROOT}/dist/z'],
    ['app/index.js', 'node ./app', 'node ./app'],
    ['app/index.js', 'node ${PLUGIN_ROOT}/app/', 'node ${PLUGIN_ROOT}/app/'],
    ['pkg/__main__.py', 'python -m pkg', 'python -m pkg'],
  ])('%s is mentioned by `%s`', async (path, line, then) => {
    const files = { ...FILES, 'mcp.json': server(line), 'run.sh': line };
    const { places, ticked } = await change(files, path, path.replace(/\w+\./, 'z.'));
    expect(places).toEqual([expect.stringMatching(/^mcp.json:\d+ path/), 'run.sh:1 path']);
    expect(ticked).toMatchObject({ 'mcp.json': server(then), 'run.sh': then });
    expect((await change(files, path)).places).toEqual(places);
  });

  test.each([
    ['app/index.js', 'node ./app/b.js'],
    ['app/b.js', 'node ./app'],
    ['dist/server.js', 'node ./dist/server.mjs'],
  ])('%s is not mentioned by `%s`', async (path, line) => {
    expect((await change({ ...FILES, 'mcp.json': server(line) }, path, 'z.js')).places).toEqual([]);
  });
});

test.each([
  ['bash "${CLAUDE_PLUGIN_ROOT}/s/a.sh"', true],
  ['"${CLAUDE_PLUGIN_ROOT}/s/a.sh" --all', true],
  ["bash '${CLAUDE_PLUGIN_ROOT}/s/a.sh'", true],
  ['bash "${CLAUDE_PLUGIN_ROOT}"/s/a.sh "b"', false],
  ['sh -c "${CLAUDE_PLUGIN_ROOT}/s/a.sh --all"', false],
  ['sh -c "${CLAUDE_PLUGIN_ROOT}/s/a.sh"', false],
  ['bash ${CLAUDE_PLUGIN_ROOT}/s/a.sh', false],
])('a name with a blank is written into `%s`: %s', async (line, isWritten) => {
  const using = (command: string) => ({ 'hooks/hooks.json': hook(command), 'run.sh': command });
  const { ticked, mentions } = await change({ 's/a.sh': '', ...using(line) }, 's', 'my s');
  expect(ticked).toMatchObject(using(isWritten ? line.replace('/s/', '/my s/') : line));
  expect(mentions).toHaveLength(isWritten ? 0 : 2);
});

test('a rename says that a skill cannot have the new name', async () => {
  const { problems } = await change({ 'skills/cc/SKILL.md': skill('cc') }, 'skills/cc', 'skills/My_Skill');
  expect(problems).toMatchObject([{ why: expect.stringMatching(/will not load.*`My_Skill`/) }]);
});

describe('an ignored file that is renamed', () => {
  const FILES = { '.gitignore': 'notes.txt\n', 'notes.txt': '' };

  test('stays private if its pattern is ticked', async () => {
    const { problems, mentions } = await change(FILES, 'notes.txt', 'mine.txt');
    expect(problems).toMatchObject([{ isSecret: true, solvedBy: mentions }]);
  });

  test('has no tick that would expose another', async () => {
    const { problems, ticked } = await change({ ...FILES, 'a/notes.txt': '' }, 'notes.txt', 'mine.txt');
    expect([problems.map(({ solvedBy }) => solvedBy), ticked['.gitignore']]).toEqual([[undefined], 'notes.txt\n']);
  });
});

describe('a deletion lists what uses the path', () => {
  test('also by the name of a file in it, though another skill has such a file', async () => {
    const own = (name: string) => ({
      [`skills/${name}/SKILL.md`]: skill(name, 'Run `python fill.py`.'),
      [`skills/${name}/scripts/fill.py`]: '',
    });
    const files = { ...own('one'), ...own('two') };
    expect((await change(files, 'skills/one/scripts')).places).toEqual(['skills/one/SKILL.md:7 path']);
    expect((await change(files, 'skills/one/scripts', 'skills/one/bin')).places).toEqual([]);
  });

  test.each<[string, string, string]>([
    ['skills/greet/scripts', 'skills/greet/SKILL.md', skill('greet', 'Run `scripts/a.py`.')],
    ['skills/greet/scripts', 'README.md', '[a](skills/greet/scripts/a.py)'],
    ['data', 'mcp.json', mcp({ a: local({ env: { STORE: '${PLUGIN_ROOT}/data/new.db' } }) })],
    ['data', 'mcp.json', mcp({ a: local({ env: { STORE: 'data' } }) })],
  ])('%s, in %s (%#)', async (path, file, text) => {
    const { mentions, ticked } = await change({ 'skills/greet/scripts/a.py': '', 'data/a': '', [file]: text }, path);
    expect([mentions, ticked[file]]).toMatchObject([[{ file, kind: 'path' }], text]);
  });

  test('a symlink is a problem, and what is deleted too does not count', async () => {
    const { problems, mentions } = await change(
      { 'data/a.md': '[b](../data/b.md)', 'data/b.md': '', l: { link: 'data' } },
      'data',
    );
    expect([problems, mentions]).toMatchObject([[{ file: 'l' }], []]);
  });
});

test.each([
  ['greet', 'hello', 'hello'],
  ['other', 'hello', 'other'],
  ['greet', '_greet', 'greet'],
])('a skill named %s, whose folder becomes %s, is named %s', async (name, folder, expected) => {
  const text = (own: string) => `---\nname: ${own} # short\ndescription: Says hi.\n---\n`;
  const { unticked } = await change({ 'skills/greet/SKILL.md': text(name) }, 'skills/greet', `skills/${folder}`);
  expect(unticked[`skills/${folder}/SKILL.md`]).toBe(text(expected));
});

describe('a safe fix', () => {
  const fixed = (literals: FileLiterals) => fixAll(filesOf(plugin(literals)));
  const NESTED = { 'skills/g/review/SKILL.md': skill('review'), 'skills/g/common.txt': '', 'skills/g/common.py': '' };

  test.each(['skills/review', '/skills/review/*.md'])(
    'does not move a skill to where git ignores it: %s',
    async (pattern) => {
      expect(await fixed({ ...NESTED, '.gitignore': pattern })).toMatchObject({
        edits: [],
        leftOut: [{ problems: [{ why: expect.stringContaining('Git would ignore `skills/g/review/SKILL.md`') }] }],
      });
    },
  );

  test.each([
    ['run.sh', 'cat ../common.txt'],
    ['run.sh', 'cat ../made-later.txt'],
    ['run.sh', 'cd "$(dirname "$0")/.."'],
    ['scripts/run.sh', 'cat ../common.txt'],
    ['run.py', 'open(Path(__file__).parent.parent / "common.txt")'],
    ['scripts/run.py', 'Path(__file__).resolve().parents[2]'],
    ['scripts/run.py', 'HERE = Path(__file__).parent\nSKILL = HERE.parent\nprint(SKILL.parent)'],
    ['run.py', 'os.path.dirname(os.path.dirname(__file__))'],
    ['scripts/run.js', "join(__dirname, '..', '..', 'common.txt')"],
    ['a.md', 'Read `../common.txt`.'],
    ['run.py', 'from ..common import x'],
    ['run.py', 'from .. import common'],
    ['scripts/run.py', 'from ...common import x'],
  ])('does not move a skill whose %s has %j', async (file, text) => {
    const path = `skills/g/review/${file}`;
    expect(await fixed({ ...NESTED, [path]: text })).toMatchObject({
      edits: [],
      leftOut: [{ problems: [{ file: path }] }],
    });
  });

  test.each([
    ['skills/g/review/scripts/run.py', 'Path(__file__).parent.parent / "SKILL.md"'],
    ['skills/g/review/scripts/run.sh', 'cat ../SKILL.md ../a ../b; echo "Wait..."'],
    ['skills/g/review/run.py', 'HERE = Path(__file__).parent\nprint(node.parent.parent)'],
    ['skills/g/review/a.md', "In your project:\n\n```js\nimport a from '../../a';\n```"],
    ['skills/g/README.md', 'Ask for a review, with `review` or /review. A review/fix cycle follows.'],
    ['skills/g/review/scripts/run.py', 'from .. import a\nfrom . import b'],
    ['build.py', '# The skills need a review.\nreview = 1'],
    ['.claude-plugin/plugin.json', '{ "keywords": ["review"], "skills": ["./skills/g/review"] }'],
    ['skills/g/a.md', 'Work on the branch `review/<topic>`.'],
    ['skills/g/review/a.md', 'Write to `$TMP/review/<id>`, on the branch `review/`.'],
    ['CHANGELOG.md', 'Added `skills/g/review`.'],
  ])('moves it although %s has %j', async (file, text) => {
    expect(await fixed({ ...NESTED, [file]: text })).toMatchObject({ applied: [{}], leftOut: [] });
  });

  test('is left out where a script names the group that it would remove, and other fixes are still made', async () => {
    const { applied, leftOut } = await fixed({
      'skills/g/review/SKILL.md': skill('review'),
      'skills/other/skill.md': skill('other'),
      'build.sh': 'ls skills/g/*',
    });
    expect([applied, leftOut]).toMatchObject([
      [{ path: 'skills/other/skill.md' }],
      [{ problems: [{ file: 'build.sh' }] }],
    ]);
  });

  test('says where a mention is, and quotes nothing else of its line', async () => {
    const { leftOut } = await fixed({ ...NESTED, 'a.sh': '\nlogin hunter2 skills/g/review/hunter2' });
    expect(leftOut[0]?.problems.map(({ why }) => why)).toEqual(['`a.sh` mentions `skills/g/review` on line 2.']);
  });

  test.each([
    'skills/_disabled/wipe/SKILL.md',
    'skills/.archive/wipe/SKILL.md',
    'skills/deprecated/wipe/SKILL.md',
    'skills/ops/Old-Skills/wipe/SKILL.md',
    'skills/in-progress/wipe/SKILL.md',
    'skills/ops/wipe.bak/SKILL.md',
    'skills/_wipe/SKILL.md',
    'skills/_wipe/skill.md',
    'skills/_wipe.md',
    'skills/wipe.disabled.md',
  ])('does not turn on %s', async (path) => {
    expect((await fixed({ [path]: skill('wipe') })).edits).toEqual([]);
  });

  test('moves a skill whose own name only has such a word', async () => {
    expect((await fixed({ 'skills/mail/reply-drafts/SKILL.md': skill('reply-drafts') })).applied).toHaveLength(1);
  });

  test('leaves parked skills to a choice of their own', async () => {
    const files = filesOf(plugin({ ...NESTED, 'skills/deprecated/wipe/SKILL.md': skill('wipe') }));
    expect((await fixAll(files, {}, 'move-up')).applied).toMatchObject([{ path: 'skills/g/review/SKILL.md' }]);
    expect((await fixAll(files, {}, 'turn-on')).applied).toMatchObject([{ path: 'skills/deprecated/wipe/SKILL.md' }]);
  });

  test('does not turn on a skill that a manifest’s list leaves out', async () => {
    const { applied, leftOut } = await fixed({
      ...NESTED,
      'skills/mine/wipe/SKILL.md': skill('wipe'),
      '.claude-plugin/plugin.json': '{ "name": "demo", "skills": ["./skills/g/review"] }',
    });
    expect([applied, leftOut]).toMatchObject([
      [{ path: 'skills/g/review/SKILL.md' }],
      [{ path: 'skills/mine/wipe/SKILL.md' }],
    ]);
  });
});
