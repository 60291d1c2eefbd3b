import { describe, expect, test } from 'vitest';
import {
  frontmatter,
  greet,
  local,
  manifest,
  mcp,
  plugin,
  remote,
  SCRIPT,
  withManifest,
  withServer,
  withSkill,
} from '../../../../../src/content/samples.ts';
import { applyEdits } from '../../../../../src/core/base/files/edits.ts';
import { filesOf } from '../../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../../src/core/base/files/memory.ts';
import { schemaId } from '../../../../../src/core/spec/identifiers.ts';
import { diffFiles } from '../../../../../src/core/tools/diff/file-diff.ts';
import { afterEachFix, contentsOf, fixAll } from '../../../../support/plugins.ts';

const ID = schemaId('plugin');
const top = (text: string) => ({ 'plugin.json': text });
const described = (text: string) => withSkill(frontmatter('name: greet', `description: ${text}`));
const crlf = (text: string) => text.replaceAll('\n', '\r\n');
const BUNDLED = { 'bin/run': SCRIPT };

const CASES: [name: string, before: FileLiterals, label: string, safe: boolean, after: FileLiterals][] = [
  ['adds $schema', withManifest({ $schema: undefined }), 'Add `$schema`', true, plugin()],
  [
    'adds $schema on one line',
    top('{"name":"demo"}'),
    'Add `$schema`',
    true,
    top(`{"$schema": "${ID}", "name":"demo"}`),
  ],
  [
    'keeps tabs, CRLF and the mark',
    top('\uFEFF{\r\n\t"name": "demo"\r\n}'),
    'Add `$schema`',
    true,
    top(`\uFEFF{\r\n\t"$schema": "${ID}",\r\n\t"name": "demo"\r\n}`),
  ],
  [
    'leaves another version to the author',
    withManifest({ $schema: schemaId('plugin', '2.0.0') }),
    'Use the 1.0.0 schema URL',
    false,
    plugin(),
  ],
  [
    'splits a command that is a list',
    withServer(local({ command: ['npx'] })),
    'Remove the brackets',
    true,
    withServer(local({ command: 'npx' })),
  ],
  [
    'keeps a comment before the tools',
    withSkill(crlf(greet('allowed-tools: # note', '  # more', '  Read, Grep # last'))),
    'Replace the commas with spaces',
    true,
    withSkill(crlf(greet('allowed-tools: Read Grep # note', '# more', ' # last'))),
  ],
  [
    'keeps a comment before a list',
    withSkill(greet('allowed-tools: # note', '  - Read')),
    'Join with spaces',
    true,
    withSkill(greet('allowed-tools: Read # note')),
  ],
  [
    'keeps a comment on a block',
    withSkill(greet('allowed-tools: >- # note', '  Read, Grep')),
    'Replace the commas with spaces',
    true,
    withSkill(greet('allowed-tools: Read Grep # note')),
  ],
  [
    'indents a description’s next lines',
    described('Greets\nthe user by name\n(and nobody else).'),
    'Indent it',
    true,
    described('Greets\n  the user by name\n  (and nobody else).'),
  ],
  [
    'indents a block’s next line',
    described('>\n    Greets\nthe user by name.'),
    'Indent it',
    true,
    described('>\n    Greets\n    the user by name.'),
  ],
  [
    'asks before it indents what may be a field',
    described('Greets.\nuser-invocable true'),
    'Indent it',
    false,
    described('Greets.\n  user-invocable true'),
  ],
  [
    'adds frontmatter',
    withSkill(crlf('# Greet\n\nUse: to greet\nthe user.\n')),
    'Add frontmatter',
    false,
    withSkill(
      crlf('---\nname: greet\ndescription: "Use: to greet the user."\n---\n\n# Greet\n\nUse: to greet\nthe user.\n'),
    ),
  ],
  ['adds both fences', withSkill(greet().replaceAll('---\n', '')), 'Add the `---` lines', false, withSkill(greet())],
  ['adds the first fence', withSkill(greet().replace('---\n', '')), 'Add the `---` lines', false, withSkill(greet())],
  ['removes a control character', described('Gre\u001Bets.'), 'Remove it', false, described('Greets.')],
  [
    'lines up a stray field',
    withSkill(greet(' license: MIT')),
    'Fix the indentation',
    false,
    withSkill(greet('license: MIT')),
  ],
  ['quotes a description that starts with #', described('#1 tool'), 'Put it in quotes', false, described('"#1 tool"')],
  [
    'normalises a name',
    withManifest({ name: '@Acme/Café_Tools' }),
    'Change to `acme-cafe-tools`',
    true,
    withManifest({ name: 'acme-cafe-tools' }),
  ],
  [
    'leaves a name that loses letters to the author',
    withManifest({ name: '工具-demo' }),
    'Change to `demo`',
    false,
    plugin(),
  ],
  [
    'changes the last of two equal keys',
    top(`{"$schema":"${ID}","name":"A","name":"B"}`),
    'Change to `b`',
    true,
    top(`{"$schema":"${ID}","name":"A","name":"b"}`),
  ],
  ['removes a comment’s line', top(manifest().replace('{', '{\n  // mine')), 'Remove the comment', false, plugin()],
  [
    'removes a comment after a value',
    top(manifest().replace('"demo"', '"demo" /* mine */')),
    'Remove the comment',
    false,
    plugin(),
  ],
  [
    'removes a comma and keeps a comment',
    top(manifest().replace('"demo"', '"demo", // mine')),
    'Remove the comma',
    true,
    top(manifest().replace('"demo"', '"demo" // mine')),
  ],
  ['removes the mark', top(`\uFEFF${manifest()}`), 'Remove the byte-order mark', true, plugin()],
  [
    'makes author an object',
    withManifest({ author: 'Docs (EU) <d@example.com>' }),
    'Make it an object',
    true,
    top(manifest({ author: 0 }).replace(': 0', ': { "name": "Docs (EU) <d@example.com>" }')),
  ],
  [
    'reads npm’s author',
    withManifest({ author: 'Docs <d@example.com>' }),
    'Make it an object',
    true,
    top(manifest({ author: 0 }).replace(': 0', ': { "name": "Docs", "email": "d@example.com" }')),
  ],
  ['respells a field', withManifest({ licence: 'MIT' }), 'Rename to `license`', true, withManifest({ license: 'MIT' })],
  [
    'moves a field into new extensions',
    withManifest({ ui: { a: [1] } }),
    'Move under `com.example.client`',
    false,
    withManifest({ extensions: { 'com.example.client': { ui: { a: [1] } } } }),
  ],
  [
    'moves a field into a namespace',
    withManifest({ extensions: { 'a.b': {} }, ui: 1 }),
    'Move under `a.b`',
    false,
    withManifest({ extensions: { 'a.b': { ui: 1 } } }),
  ],
  [
    'removes a last field and keeps a comment',
    top(manifest({ ui: 1 }).replace('"demo",', '"demo", // mine')),
    'Remove `ui`',
    false,
    top(manifest().replace('"demo"', '"demo" // mine')),
  ],
  [
    'names a skill after its folder',
    withSkill(crlf(frontmatter('name: hello # was greet', 'description: Hi.'))),
    'Change to `greet`',
    false,
    withSkill(crlf(frontmatter('name: greet # was greet', 'description: Hi.'))),
  ],
  [
    'names the folder after its skill',
    withSkill(greet(), 'hello'),
    'Rename the folder to `greet`',
    false,
    withSkill(greet()),
  ],
  [
    'changes both names',
    withSkill(greet().replace('greet', 'Greet'), 'Greet'),
    'Change both to `greet`',
    true,
    withSkill(greet()),
  ],
  [
    'quotes a name that YAML would misread',
    withSkill(frontmatter('description: Hi.'), '2024'),
    'Name it `2024`',
    true,
    withSkill(frontmatter('name: "2024"', 'description: Hi.'), '2024'),
  ],
  [
    'quotes a value of several lines',
    described('Two "modes":\n  fast, and it\'s: slow'),
    'Put it in quotes',
    true,
    described("'Two \"modes\":\n  fast, and it''s: slow'"),
  ],
  [
    'quotes what a # would have cut too',
    described('Use: for #12'),
    'Put it in quotes',
    true,
    described('"Use: for #12"'),
  ],
  [
    'joins tools',
    withSkill(greet('allowed-tools:', '  - Read', '  - Bash(git add:*)', 'license: MIT')),
    'Join with spaces',
    true,
    withSkill(greet('allowed-tools: Read Bash(git add:*)', 'license: MIT')),
  ],
  [
    'keeps the comments between and after tools',
    withSkill(greet('allowed-tools:', '  - Read # to look', '  # then', '  - Grep # to search', 'license: MIT')),
    'Join with spaces',
    true,
    withSkill(greet('# to look', '# then', '# to search', 'allowed-tools: Read Grep', 'license: MIT')),
  ],
  ['corrects http', withServer(remote({ type: 'http' })), 'Change to `streamable-http`', true, withServer(remote())],
  ['adds a type', withServer({ command: 'node' }), 'Add `"type": "stdio"`', true, withServer(local())],
  [
    'splits before existing arguments',
    withServer(local({ command: 'node x.js', args: ['-v'] })),
    'Split into `command` and `args`',
    true,
    withServer(local({ args: ['x.js', '-v'] })),
  ],
  [
    'makes a command relative',
    withServer(local({ command: '${CLAUDE_PLUGIN_ROOT}/bin/run' }), BUNDLED),
    'Change to `./bin/run`',
    true,
    withServer(local({ command: './bin/run' }), BUNDLED),
  ],
  [
    'repairs cwd',
    withServer(local({ cwd: 'bin' }), BUNDLED),
    'Change to `./bin`',
    true,
    withServer(local({ cwd: './bin' }), BUNDLED),
  ],
  [
    'renames a variable',
    withServer(local({ env: { D: '${CLAUDE_PLUGIN_DATA}/d' } })),
    'Use `${PLUGIN_DATA}`',
    true,
    withServer(local({ env: { D: '${PLUGIN_DATA}/d' } })),
  ],
  [
    'wraps flat servers',
    plugin({ 'mcp.json': mcp(undefined, { a: remote(), b: local() }) }),
    'Wrap in `mcpServers`',
    true,
    plugin({ 'mcp.json': mcp({ a: remote(), b: local() }) }),
  ],
  [
    'lifts a skill with its files',
    plugin({ 'skills/all/greet/SKILL.md': greet(), 'skills/all/greet/a.md': 'a' }),
    'Move to `skills/greet/`',
    true,
    { ...withSkill(greet()), 'skills/greet/a.md': 'a' },
  ],
  [
    'lifts a skill out of its namesake',
    withSkill(greet(), 'greet/greet'),
    'Move to `skills/greet/`',
    true,
    withSkill(greet()),
  ],
  [
    'gives a skill a folder',
    plugin({ 'SKILL.md': greet(), 'scripts/a.sh': 'a' }),
    'Move to `skills/greet/`',
    false,
    { ...withSkill(greet()), 'skills/greet/scripts/a.sh': 'a' },
  ],
  ['corrects the manifest’s case', { 'Plugin.json': manifest() }, 'Move to `plugin.json`', true, plugin()],
];

test.each(CASES)('a fix %s', async (_name, before, label, safe, after) => {
  const fixes = await afterEachFix(filesOf(before));
  expect(fixes.map((fix) => [fix.label, fix.safe])).toContainEqual([label, safe]);
  const fixed = fixes.find((fix) => fix.label === label)?.files;
  expect(fixed && (await contentsOf(fixed))).toEqual(await contentsOf(filesOf(after)));
});

async function outcomesOfFixes(before: FileLiterals, path: string) {
  const fixes = await afterEachFix(filesOf(before));
  return Promise.all(fixes.map(async ({ safe, files }) => [safe, (await contentsOf(files))[path]]));
}

// One result is a safe fix, and two are a choice.
test.each([
  ['description: Use for: x  # shorten', '"Use for: x"  # shorten'],
  ['description: Use for: x\t# note: shorten', '"Use for: x"\t# note: shorten'],
  ['description: Use for: x. # shorten', '"Use for: x." # shorten'],
  ['description: Use for:\n  x  # shorten', '"Use for:\n  x"  # shorten'],
  ['description: Use for: C# and #12  # shorten', '"Use for: C# and #12"  # shorten'],
  ['description: `x` does it  # shorten', '"`x` does it"  # shorten'],
  ['description: `x` posts in #general', '"`x` posts in #general"'],
  ['license: See: LICENSE # check', '"See: LICENSE" # check'],
  ['description: Use for: the # sign', '"Use for: the # sign"', '"Use for: the" # sign'],
  ['description: Use for: x  #shorten', '"Use for: x  #shorten"', '"Use for: x"  #shorten'],
  ['description: `x` is the # sign  # ok', '"`x` is the # sign"  # ok', '"`x` is the" # sign  # ok'],
])('quoting %j keeps text as text, and a comment as a comment', async (line, ...values) => {
  const [key] = line.split(':');
  const skillWith = (field: string) => (key === 'description' ? frontmatter('name: greet', field) : greet(field));
  expect(await outcomesOfFixes(withSkill(skillWith(line)), 'skills/greet/SKILL.md')).toEqual(
    values.map((value) => [values.length === 1, skillWith(`${key}: ${value}`)]),
  );
});

test.each<[string, boolean, string[]]>([
  ['a, b', true, ['a', 'b']],
  [' code review,"git",, ', true, ['code review', '"git"']],
  ['a', true, ['a']],
  ['a b', false, ['a b']],
])('the keywords %j become an array', async (keywords, safe, expected) => {
  const outcomes = await outcomesOfFixes(withManifest({ keywords }), 'plugin.json');
  expect(outcomes.map(([isSafe, text]) => [isSafe, JSON.parse(String(text)).keywords])).toEqual([[safe, expected]]);
});

test.each<[string, FileLiterals]>([
  ['a command with shell syntax', withServer(local({ command: 'cd app && node x.js' }))],
  ['a cwd that would escape', withServer(local({ cwd: '../app' }))],
  [
    'a move onto something that is there',
    plugin({ 'skills/all/greet/SKILL.md': greet(), 'skills/greet/SKILL.md': greet() }),
  ],
  ['a misspelt field that would then reject the plugin', withManifest({ authors: ['Docs'] })],
  ['a misspelt field that would then skip the skill', withSkill(greet('metdata:', '  a: [b]'))],
  ['.mcp.json', plugin({ '.mcp.json': mcp({}) })],
])('no fix is offered for %s', async (_name, files) => {
  expect(await afterEachFix(filesOf(files))).toEqual([]);
});

describe('Fix all', () => {
  test('takes several rounds, and leaves choices and comments alone', async () => {
    const files = filesOf({
      'plugin.json': '{\n  "name": "My Demo",\n  "colour": "red",\n}\n',
      'MCP.json': '{\n  // mine\n  "a": {\n    "command": "${CLAUDE_PLUGIN_ROOT}/bin/run"\n  }\n}\n',
      'Skills/all/Greet/skill.md': frontmatter('name: Greet', 'description: Use: now'),
      'Skills/other/SKILL.md': greet(),
      ...BUNDLED,
    });
    const { edits } = await fixAll(files);
    const after = { ...files, root: applyEdits(files.root, edits) };
    expect(await contentsOf(after)).toEqual({
      'plugin.json': manifest({ name: 'my-demo', colour: 'red' }),
      'mcp.json': mcp({ a: local({ command: './bin/run' }) }).replace('{', '{\n  // mine'),
      'skills/greet/SKILL.md': frontmatter('name: greet', 'description: "Use: now"'),
      'skills/other/SKILL.md': greet(),
      'bin/run (executable)': SCRIPT.text,
    });
    expect(
      (await diffFiles(files, after, 'owner', edits)).map(({ change, from, path }) => [change, from, path]),
    ).toEqual([
      ['moved', 'MCP.json', 'mcp.json'],
      ['changed', undefined, 'plugin.json'],
      ['moved', 'Skills/all/Greet/skill.md', 'skills/greet/SKILL.md'],
      ['moved', 'Skills/other/SKILL.md', 'skills/other/SKILL.md'],
    ]);
  });

  test('moves only one of two skills that want the same place', async () => {
    const files = filesOf(
      plugin({ 'skills/a/greet/SKILL.md': greet(), 'skills/b/greet/SKILL.md': greet('license: MIT') }),
    );
    const after = await contentsOf({ ...files, root: applyEdits(files.root, (await fixAll(files)).edits) });
    expect(Object.keys(after)).toEqual(['plugin.json', 'skills/b/greet/SKILL.md', 'skills/greet/SKILL.md']);
  });

  test('makes one choice for every skill when asked to', async () => {
    const files = filesOf(plugin({ 'skills/a/SKILL.md': greet(), 'skills/b/SKILL.md': greet() }));
    const after = await contentsOf({
      ...files,
      root: applyEdits(files.root, (await fixAll(files, {}, 'name-after-folder')).edits),
    });
    expect([after['skills/a/SKILL.md'], after['skills/b/SKILL.md']]).toEqual([
      greet().replace('greet', 'a'),
      greet().replace('greet', 'b'),
    ]);
  });
});

test.each<[what: string, files: FileLiterals, path: string, holds: RegExp]>([
  ['give two fields one name', withManifest({ keyword: ['a'], tags: ['b'] }), 'plugin.json', /"keywords"[^]*"tags"/],
  [
    'split a path that exists',
    { ...withServer(local({ command: 'bin/my server' })), 'bin/my server': SCRIPT },
    'mcp.json',
    /"\.\/bin\/my server"/,
  ],
  [
    'take a comma out of brackets',
    withSkill(greet('allowed-tools: Bash(echo $(a, b), c), Read')),
    'skills/greet/SKILL.md',
    /\(a, b\), c\) Read/,
  ],
])('safe fixes do not %s', async (_what, literals, path, holds) => {
  const files = filesOf(literals);
  const after = await contentsOf({ ...files, root: applyEdits(files.root, (await fixAll(files)).edits) });
  expect(after[path]).toMatch(holds);
});

test.each(['license:MIT', 'allowed-tools Read Bash'])('`%s` is never joined to the description', async (line) => {
  expect(await afterEachFix(filesOf(described(`Greets.\n${line}`)))).toEqual([]);
});
