import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { greet, local, manifest, mcp, plugin, SCRIPT, withServer } from '../../../../../src/content/samples.ts';
import { applyEdits } from '../../../../../src/core/base/files/edits.ts';
import { filesOf } from '../../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../../src/core/base/files/memory.ts';
import { placesAfter, relativePath } from '../../../../../src/core/base/files/moves.ts';
import { resolvePath } from '../../../../../src/core/base/files/resolve.ts';
import { joinPath, nodeAt, parentPath, walk } from '../../../../../src/core/base/files/tree.ts';
import type { FolderNode } from '../../../../../src/core/base/files/tree.ts';
import type { ChoiceId } from '../../../../../src/core/load/fixes/fix.ts';
import { followMoves } from '../../../../../src/core/tools/fix/follow-moves.ts';
import * as any from '../../../../support/arbitraries.ts';
import { afterEachFix, contentsOf, fixAll } from '../../../../support/plugins.ts';

async function afterFixAll(literals: FileLiterals, choice?: ChoiceId) {
  const files = filesOf(literals);
  const { edits, leftOut } = await fixAll(files, {}, choice);
  return { leftOut, contents: await contentsOf({ ...files, root: applyEdits(files.root, edits) }) };
}

/** The same plugin under either name of its skill's folder. */
const named = (folder: string, others: FileLiterals) =>
  plugin({
    [`skills/${folder}/SKILL.md`]: greet().replace('greet', 'pdf-tools'),
    [`skills/${folder}/run.py`]: SCRIPT,
    [`skills/${folder}/my notes.md`]: 'Notes.',
    ...others,
  });

test.each<[string, (folder: string) => FileLiterals]>([
  ['a command', (at) => withServer(local({ command: `./skills/${at}/run.py` }))],
  [
    'arguments',
    (at) =>
      withServer(
        local({ args: [`\${PLUGIN_ROOT}/skills/${at}/run.py`, `--in=skills/${at}/my notes.md`, `skills/${at}/*.py`] }),
      ),
  ],
  [
    'env',
    (at) => withServer(local({ env: { P: `\${PLUGIN_ROOT}/skills/${at}:\${PLUGIN_ROOT}/skills/${at}/built/` } })),
  ],
  ['cwd', (at) => withServer(local({ cwd: `./skills/${at}`, args: ['run.py'] }))],
  ['an argument from cwd', (at) => withServer(local({ cwd: '${PLUGIN_ROOT}/skills', args: [`${at}/run.py`] }))],
  [
    'an argument from `--directory`',
    (at) => withServer(local({ command: 'uv', args: ['run', '--directory', '${PLUGIN_ROOT}/skills', `${at}/run.py`] })),
  ],
  [
    'paths after variables',
    (at) => ({
      'skills/greet/SKILL.md': `${greet()}{baseDir}/../${at}/run.py`,
      'skills/greet/references/a.md': `Run \`\${CLAUDE_SKILL_DIR}/../${at}/run.py\`.`,
      'a.sh': `python "$CLAUDE_PLUGIN_ROOT/skills/${at}/run.py"`,
    }),
  ],
  [
    'symlinks',
    (at) => ({ 'a/b': { link: `../skills/${at}` }, c: { link: 'a/b/run.py' }, d: { link: `skills/${at}/` } }),
  ],
  [
    'Markdown links',
    (at) => ({
      'docs/a.md': `[a](../skills/${at}/my%20notes.md#top) [b](<../skills/${at}/my notes.md>)\r\n\r\n[c]: /skills/${at}\r\n<img src="../skills/${at}/run.py">`,
    }),
  ],
  [
    'other manifests',
    (at) => ({
      '.claude-plugin/plugin.json': `{ "skills": ["./skills/${at}"], "mcpServers": "./a.json" }`,
      'a.json': `{ "a": { "command": "\${CLAUDE_PLUGIN_ROOT}/skills/${at}/run.py" } }`,
    }),
  ],
  [
    'hooks',
    (at) => ({
      'hooks/hooks.json': JSON.stringify({ command: `python "$CLAUDE_PLUGIN_ROOT"/skills/${at}/run.py --all` }),
    }),
  ],
])('renaming a folder updates %s, and nothing else', async (_what, others) => {
  const { contents, leftOut } = await afterFixAll(named('pdf_tools', others('pdf_tools')));
  expect([leftOut, contents]).toEqual([[], await contentsOf(filesOf(named('pdf-tools', others('pdf-tools'))))]);
});

test('what only looks like the path is left alone', async () => {
  const others = {
    'CHANGELOG.md': 'Added skills/pdf_tools. See [it](https://example.com/skills/pdf_tools/).',
    'a.py': 'print("skills/pdf_tools_two", "https://example.com/skills/pdf_tools")',
    'mcp.json': mcp({ pdf_tools: local({ args: ['pdf_tools'] }) }),
  };
  expect((await afterFixAll(named('pdf_tools', others))).contents).toEqual(
    await contentsOf(filesOf(named('pdf-tools', others))),
  );
});

test('a skill that moves up keeps its own links, also those that leave the plugin', async () => {
  const at = (folder: string, up: string) =>
    plugin({
      [`${folder}/SKILL.md`]: `${greet()}[a](${up}a.md) [b](b.md) [c](${up}../c.md)`,
      [`${folder}/b.md`]: { link: `${up}a.md` },
      'a.md': 'A',
    });
  expect((await afterFixAll(at('skills/all/greet', '../../../'))).contents).toEqual(
    await contentsOf(filesOf(at('skills/greet', '../../'))),
  );
});

test('a link that was written for the right place is not broken on the way there', async () => {
  const text = `${greet()}[a](../../a.md)`;
  const { contents } = await afterFixAll(plugin({ 'skills/all/greet/SKILL.md': text, 'a.md': 'A' }));
  expect(contents['skills/greet/SKILL.md']).toBe(text);
});

test('a copy that replaces a symlink keeps its links, and nothing else changes', async () => {
  const others = {
    'a.md': '[b](skills/greet/b.md)',
    'lib/x/greet/b.md': 'B',
    'lib/x/greet/SKILL.md': `${greet()}[a](../../../a.md) [b](b.md)`,
  };
  const { contents } = await afterFixAll(
    plugin({ ...others, 'skills/greet': { link: '../lib/x/greet' } }),
    'copy-symlinks',
  );
  expect(contents).toEqual(
    plugin({ ...others, 'skills/greet/b.md': 'B', 'skills/greet/SKILL.md': `${greet()}[a](../../a.md) [b](b.md)` }),
  );
});

describe('where a reference cannot follow, Fix all leaves the move out and says why', () => {
  test.each<[string, FileLiterals[string]]>([
    ['a.sh', 'python "$(dirname "$0")/skills/pdf_tools/run.py"'],
    ['a.py', 'from skills.pdf_tools import run'],
    ['a.js', "join(root, 'skills', 'pdf_tools')"],
    ['a.ps1', Buffer.from('& .\\skills\\pdf_tools\\run.py', 'utf16le')],
    ['skills/greet/a.js', "import '../pdf_tools/run';"],
    ['CLAUDE.md', '@skills/pdf_tools/SKILL.md'],
    ['skills/greet/a.md', 'Run `../pdf_tools/run.py`.'],
    ['a.sh', 'cd skills && cd pdf_tools'],
    ['.gitignore', 'skills/pdf_tools/.env'],
    ['skills/greet/a.md', 'Run `python -m skills.pdf_tools.run`.'],
    ['skills/greet/a.md', 'Run `skills\\pdf_tools\\run.py`.'],
    ['a.md', Buffer.from('[é](skills/pdf_tools/run.py)', 'latin1')],
    ['mcp.json', mcp({ a: local({ args: ['-m', 'skills.pdf_tools.run'] }) })],
  ])('%s', async (path, content) => {
    const others = { 'skills/greet/SKILL.md': greet(), [path]: content };
    const { contents, leftOut } = await afterFixAll(
      named('pdf_tools', { ...others, 'plugin.json': manifest({ name: 'Demo' }) }),
    );
    expect(leftOut).toMatchObject([
      {
        label: 'Rename the folder to `pdf-tools`',
        problems: [{ file: path, why: expect.stringContaining(`\`${path}\``) }],
      },
    ]);
    expect(contents).toEqual(await contentsOf(filesOf(named('pdf_tools', others))));
  });

  test('a manifest that names the folder that a skill would leave', async () => {
    const literals = plugin({
      '.codex-plugin/plugin.json': '{ "skills": "./skills/all" }',
      'skills/all/greet/SKILL.md': greet(),
      'skills/all/a.md': 'A',
    });
    expect(await afterFixAll(literals)).toMatchObject({
      contents: literals,
      leftOut: [{ problems: [{ file: '.codex-plugin/plugin.json' }] }],
    });
  });
});

test('a rename of the user’s own follows too, and tells a file from a subcommand', async () => {
  const at = (file: string, folder: string) =>
    withServer(local({ args: [file, 'build', `./${folder}`] }), { [file]: 'start()', [`${folder}/a`]: 'A' });
  const files = filesOf(at('s.js', 'build'));
  const { edits, updated, mentions } = await followMoves(files, [
    { op: 'move', from: 's.js', to: 'lib/main.js' },
    { op: 'move', from: 'build', to: 'out' },
  ]);
  expect([
    updated,
    mentions.map(({ file }) => file),
    await contentsOf({ ...files, root: applyEdits(files.root, edits) }),
  ]).toEqual([['mcp.json'], ['mcp.json'], at('lib/main.js', 'out')]);
});

describe('a rename', () => {
  const FILES = { 'app/main.py': 'import helper', 'app/helper.py': '', 'index.js': '', 'skills/a/ref.md': '' };
  const server = (line: string, env = {}) => {
    const [command, ...args] = line.split(' ');
    return { 'mcp.json': mcp({ a: local({ command, args, env }) }) };
  };
  async function renamed(others: FileLiterals, from: string, to: string) {
    const files = filesOf(plugin({ ...FILES, ...others }));
    const { edits, mentions } = await followMoves(files, [{ op: 'move', from, to }]);
    return {
      mentioned: mentions.map(({ file }) => file),
      ...(await contentsOf({ ...files, root: applyEdits(files.root, edits) })),
    };
  }

  test.each<[string, string, (name: string) => FileLiterals]>([
    ['app', 'srv', (at) => server(`uv run --directory ${at} main.py`)],
    ['app', 'srv', (at) => server(`node ${at}`)],
    ['app', 'srv', (at) => server('python', { PYTHONPATH: `${at}:\${PLUGIN_DATA}` })],
    ['app/main.py', 'app/run.py', (at) => server(`uv --directory=\${PLUGIN_ROOT}/app run ${at.slice(4)}`)],
  ])('of %s to %s is followed (%#)', async (from, to, others) => {
    expect(await renamed(others(from), from, to)).toMatchObject({ mentioned: [], ...others(to) });
  });

  test.each<[string, string, FileLiterals]>([
    ['app', 'srv', server('python -m app')],
    ['app', 'srv', server('python', { S3_PREFIX: 'app/uploads' })],
    ['index.js', 'main.js', server('docker run -i image node index.js')],
    ['index.js', 'my index.js', { 'hooks/hooks.json': '{ "command": "node ${CLAUDE_PLUGIN_ROOT}/index.js" }' }],
    ['app/helper.py', 'app/tools.py', { 'app/main.py': 'import helper' }],
  ])('of %s to %s changes nothing unasked (%#)', async (from, to, others) => {
    expect(await renamed(others, from, to)).toMatchObject({ mentioned: Object.keys(others), ...others });
  });
});

describe('after any safe fix, every path that resolved before still resolves', () => {
  const SKILLS = [
    'skills/pdf_tools/SKILL.md',
    'skills/all/deep/SKILL.md',
    'skills/all/other/skill.md',
    'Skills/Up/SKILL.md',
    'skills/loose.md',
    'skills/nest/nest/SKILL.md',
    'SKILL.md',
  ];
  const PLACES = [
    ...SKILLS,
    ...SKILLS.map(parentPath),
    'skills',
    'skills/all',
    'docs/a.md',
    'skills/all/deep/s.js',
    'alias',
    'alias/SKILL.md',
    'docs/up/all/deep',
  ];
  const places = fc.array(fc.constantFrom(...PLACES), { maxLength: 3 });

  const linked = fc
    .tuple(
      fc.subarray(SKILLS, { minLength: 1 }),
      places,
      places,
      fc.dictionary(fc.constantFrom('alias', 'docs/up', 'skills/all/deep/l'), fc.constantFrom(...PLACES)),
    )
    .map(([skills, links, args, symlinks]): FileLiterals => {
      const markdown = (path: string) => links.map((to) => `[a](${relativePath(parentPath(path), to)})`).join(' ');
      const nameOf = (path: string) => (parentPath(path).split('/').at(-1) || 'top').replace('_', '-').toLowerCase();
      return plugin({
        ...Object.fromEntries(skills.map((path) => [path, greet().replace('greet', nameOf(path)) + markdown(path)])),
        ...Object.fromEntries(
          Object.entries(symlinks).map(([path, to]) => [path, { link: relativePath(parentPath(path), to) }]),
        ),
        'docs/a.md': markdown('docs/a.md'),
        'skills/all/deep/s.js': 'start()',
        'mcp.json': mcp({ a: local({ args: args.map((to) => `\${PLUGIN_ROOT}/${to}`) }) }),
      });
    });

  /** What each file's paths lead to, read without the code under test. */
  function endsOf(root: FolderNode, path: string) {
    const node = nodeAt(root, path);
    const text = node?.kind === 'file' && 'text' in node.content ? node.content.text : '';
    const paths = [
      ...(node?.kind === 'link' ? [path] : []),
      ...Array.from(text.matchAll(/\[a\]\((.*?)\)/g), ([, to = '']) => joinPath(parentPath(path), to)),
      ...Array.from(text.matchAll(/"\$\{PLUGIN_ROOT\}\/(.*?)"/g), ([, to = '']) => to),
    ];
    return paths.map((one) => resolvePath(root, one)).map((end) => ('path' in end ? end.path : undefined));
  }

  test('one at a time, and all at once', () =>
    fc.assert(
      fc.asyncProperty(
        fc.oneof({ weight: 4, arbitrary: linked }, { weight: 1, arbitrary: any.literals }),
        async (literals) => {
          const files = filesOf(literals);
          const single = (await afterEachFix(files)).filter(({ safe, problems }) => safe && problems.length === 0);
          for (const { edits } of [...single, await fixAll(files)]) {
            const after = applyEdits(files.root, edits);
            for (const [path] of walk(files.root)) {
              const now = endsOf(after, placesAfter(edits)(path));
              const lost = endsOf(files.root, path).filter(
                (end, index) => end !== undefined && now[index] !== placesAfter(edits)(end),
              );
              expect({ path, lost }).toEqual({ path, lost: [] });
            }
          }
        },
      ),
    ));
});
