import { expect, test } from 'vitest';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import { differencesOf, meaningOf } from '../../../../src/core/layouts/server-meaning.ts';
import type { Difference, ServerMeaning } from '../../../../src/core/layouts/server-meaning.ts';
import { readJsonAt } from '../../../../src/core/load/reading/json-file.ts';

async function meaning(server: object): Promise<ServerMeaning> {
  const { json } = await readJsonAt(filesOf({ 'a.json': JSON.stringify(server) }), 'a.json');
  if (!json) throw new Error('The server is not an object.');
  return meaningOf({ node: json.root, document: json.document });
}

const url = 'https://example.com/mcp';
const node = (args: unknown[], more: object = {}): object => ({ command: 'node', args, ...more });

test.each<[string, object, object]>([
  ['http', { type: 'streamable-http', url }, { type: 'http', url }],
  ['httpUrl', { type: 'streamable-http', url }, { httpUrl: url }],
  ['a URL alone', { type: 'sse', url }, { url }],
  ['an empty path', { url: 'https://example.com' }, { url: 'https://EXAMPLE.com/' }],
  ['a header’s case', { url, headers: { 'X-Team': 'a' } }, { url, http_headers: { 'x-team': 'a' } }],
  ['a command’s path', { type: 'stdio', command: './bin/x' }, { command: '${CLAUDE_PLUGIN_ROOT}/bin/x' }],
  ['a path with a space', { command: './my bin/x' }, { command: '${CLAUDE_PLUGIN_ROOT}/my bin/x' }],
  ['root variables', node(['${PLUGIN_ROOT}/s.js']), node(['${extensionPath}${/}s.js'])],
  ['data variables', node([], { env: { D: '${PLUGIN_DATA}' } }), node([], { env: { D: '${CLAUDE_PLUGIN_DATA}' } })],
  ['a relative path', node(['./s.js', '.']), node(['${CLAUDE_PLUGIN_ROOT}/s.js', '${CLAUDE_PLUGIN_ROOT}'])],
  ['a path from cwd', node(['../s.js', 'run'], { cwd: './a/b' }), node(['${CLAUDE_PLUGIN_ROOT}/a/s.js', 'run'])],
  ['a path after a flag', node(['--config=c.json']), node(['--config=${CLAUDE_PLUGIN_ROOT}/c.json'])],
  ['cwd', node([], { cwd: '${PLUGIN_ROOT}' }), node([], { cwd: '.' })],
  ['a command line', node(['./s.js', '-v']), { command: 'node ${CLAUDE_PLUGIN_ROOT}/s.js -v' }],
  ['a number', node(['8080']), node([8080])],
  ['empty fields and a client’s own', { command: 'node' }, node([], { env: {}, timeout: 5 })],
])('%s is only spelling', async (_name, a, b) => {
  const [first, second] = [await meaning(a), await meaning(b)];
  expect([differencesOf(first, second), differencesOf(second, first)]).toEqual([[], []]);
});

test.each<[object, object, Difference[]]>([
  [{ type: 'sse', url }, { type: 'http', url: `${url}/2` }, [{ field: 'type' }, { field: 'url' }]],
  [node(['s.js']), { url }, [{ field: 'type' }]],
  [{ command: './node' }, { command: 'node' }, [{ field: 'command' }]],
  [node(['a.js']), node(['b.js']), [{ field: 'args' }]],
  [node(['a', 'b']), node(['a b']), [{ field: 'args' }]],
  [node(['s.js'], { cwd: './a' }), node(['${CLAUDE_PLUGIN_ROOT}/s.js']), [{ field: 'args' }]],
  [node(['${PLUGIN_DATA}/a']), node(['${CLAUDE_PLUGIN_ROOT}/a']), [{ field: 'args' }]],
  [node(['s.js']), { command: 'node' }, [{ field: 'args', onlyIn: 'first' }]],
  [node([], { cwd: './a' }), node([], { cwd: 'b' }), [{ field: 'cwd' }]],
  [
    node([], { env: { A: '1' } }),
    node([], { env: { A: '2', B: '' } }),
    [
      { field: 'env', key: 'A' },
      { field: 'env', key: 'B', onlyIn: 'second' },
    ],
  ],
])('%j differs from %j', async (a, b, expected) => {
  expect(differencesOf(await meaning(a), await meaning(b))).toEqual(expected);
});
