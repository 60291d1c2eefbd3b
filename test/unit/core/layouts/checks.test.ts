import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { manifest, plugin, SCRIPT } from '../../../../src/content/samples.ts';
import { applyEdits } from '../../../../src/core/base/files/edits.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { jsonFileText } from '../../../../src/core/base/files/write-json.ts';
import { itemsOf, valueOf } from '../../../../src/core/base/syntax/json-nodes.ts';
import { faultThatStops } from '../../../../src/core/layouts/checks/stopping.ts';
import { inspectEveryLayout } from '../../../../src/core/layouts/inspect.ts';
import { readJsonAt } from '../../../../src/core/load/reading/json-file.ts';
import { findingsIn } from '../../../../src/core/report/outcomes.ts';
import { afterEachFix, contentsOf, fixAll, load } from '../../../support/plugins.ts';

const ROOT = '${CLAUDE_PLUGIN_ROOT}';
const FILE = 'hooks/hooks.json';
const HANDLER = { type: 'command', command: 'echo hi' };
const GROUPS = [{ hooks: [HANDLER] }];
const PLAIN = { text: '#!/bin/sh\n', executable: false };
const FILES = {
  'run.sh': SCRIPT,
  'plain.sh': PLAIN,
  'lib/main.js': '',
  'crlf.sh': { ...SCRIPT, text: '#!/bin/sh\r\n' },
};

const own = (client: string, fields: object = {}) => ({
  [`.${client}-plugin/plugin.json`]: jsonFileText({ name: 'demo', ...fields }),
});
const file = (top: unknown, more: FileLiterals = own('claude')) => ({ ...more, [FILE]: JSON.stringify(top, null, 2) });
const events = (hooks: unknown, more?: FileLiterals) => file({ hooks }, more);
const handler = (fields: object) => ({ ...events({ Stop: [{ hooks: [{ ...HANDLER, ...fields }] }] }), ...FILES });
const running = (command: string) => handler({ command });

async function findings(files: FileLiterals) {
  return findingsIn((await load(files)).outcome).filter(({ rule }) => /^(hook|layout|json)\//.test(rule));
}

/** Each finding's rule, and the text that it underlines. */
async function told(files: FileLiterals) {
  return (await findings(files)).map(({ rule, path, target = path, range }) => {
    const text = files[target];
    const line = range && typeof text === 'string' ? text.split('\n')[range.start.line - 1] : undefined;
    const end = range?.end.line === range?.start.line ? (range?.end.column ?? 0) - 1 : undefined;
    return `${rule.replace(/.*\//, '')} ${line?.slice((range?.start.column ?? 0) - 1, end) ?? path}`;
  });
}

async function fixed(files: FileLiterals, path = FILE): Promise<unknown> {
  const [fix] = (await afterEachFix(filesOf(files))).filter(({ rule }) => /^(hook|layout)\//.test(rule));
  return fix && JSON.parse((await contentsOf(fix.files))[path] ?? '');
}

type Case = [name: string, files: FileLiterals, ...told: string[]];
const check = (cases: Case[]) =>
  test.each(cases)('%s', async (_name, files, ...expected) => expect(await told(files)).toEqual(expected));

describe('the shape of hooks', () => {
  const flat = { hooks: { SessionStart: [HANDLER] } };
  const named = (client: string) => own(client, { hooks: `./${FILE}` });
  check([
    ['cut off', { ...own('claude'), [FILE]: '{"hooks": {' }, 'unreadable {'],
    ['empty', { ...own('claude'), [FILE]: '' }, 'unreadable '],
    ['in UTF-16', { ...own('claude'), [FILE]: new Uint8Array([255, 254, 123, 0, 125, 0]) }, `unreadable ${FILE}`],
    ['with a byte-order mark', { ...own('claude'), [FILE]: '\uFEFF{"hooks":{}}' }, 'unreadable \uFEFF'],
    ['named twice', { ...named('claude'), ...named('codex'), [FILE]: '{"hooks": {},}' }, 'unreadable ,'],
    [
      'also named as servers',
      plugin({ ...own('claude', { mcpServers: `./${FILE}` }), [FILE]: '{"hooks": {},}' }),
      'unreadable ,',
    ],
    ['an event twice', { [FILE]: '{"hooks":{"Stop":[],"Stop":[]}}' }, 'duplicate-key "Stop"'],
    ['no wrapper', file({ description: 'x', Stop: GROUPS, SessionEnd: GROUPS }), 'no-wrapper "Stop"'],
    ['an event beside the wrapper', file({ hooks: {}, Stop: GROUPS }), 'no-wrapper "Stop"'],
    ['an empty object', file({}), 'no-wrapper {'],
    ['a misspelt wrapper', file({ hook: { Stop: GROUPS } }), 'unknown-field "hook"'],
    ['only a module', file({ modules: ['./a.ts'] })],
    ['a list as the wrapper', events(GROUPS), 'wrong-type ['],
    ['a group as an event', events({ Stop: GROUPS[0] }), 'wrong-type {'],
    ['no group', events({ Stop: [HANDLER, HANDLER] }), 'no-group {'],
    ['no group, for Copilot', file(flat, { 'plugin.json': '{"name":"demo"}' })],
    ['no group, in Copilot’s folder', plugin({ [`com.github.copilot/${FILE}`]: jsonFileText(flat) })],
    ['no group, with a version', file({ version: 1, ...flat })],
    ['no group, in Cursor’s words', events({ afterFileEdit: [{ command: 'x' }] })],
    ['no group, where Cursor lacks the event', file(flat, { ...own('claude'), ...own('cursor') }), 'no-group {'],
    ['a misspelt list of handlers', events({ Stop: [{ hook: [HANDLER] }] }), 'unknown-field "hook"'],
    ['a handler’s field in a group', events({ Stop: [{ ...GROUPS[0], timeout: 1 }] }), 'unknown-field "timeout"'],
    ['remarks', events({ _note: 'x', Stop: [{ description: 'x', hooks: [{ ...HANDLER, _comment: 'x' }] }] })],
    ['a schema, for Cursor', file({ $schema: 'x', hooks: {} }, named('cursor'))],
    ['a schema, for Codex', file({ $schema: 'x', hooks: {} }, named('codex')), 'unknown-field "$schema"'],
    ['another client’s event', events({ BeforeTool: GROUPS })],
    ['an event that is a property of objects', events({ constructor: GROUPS }), 'no-such-event "constructor"'],
    ['inline, for Codex', own('codex', { hooks: { Stop: GROUPS } }), 'no-wrapper "Stop"'],
    ['turned off for Codex', own('codex', { hooks: {} })],
    ['inline', own('claude', { hooks: { Stp: GROUPS } }), 'no-such-event "Stp"'],
    [
      'in an extension',
      { 'plugin.json': manifest({ extensions: { 'com.openai': { hooks: { hooks: { Stp: GROUPS } } } } }) },
      'no-such-event "Stp"',
    ],
    ['an unknown client’s', own('acme', { hooks: [{ event: 'Boot', run: 'x' }], skills: ['greet'] })],
    ['an unknown namespace’s', { 'plugin.json': manifest({ extensions: { 'com.example': { hooks: 'on' } } }) }],
    ['the draft’s', plugin({ 'hooks.json': jsonFileText({ $schema: 'x', ...flat }) })],
  ]);

  test('fixes keep what the author wrote', async () => {
    expect(await fixed(file({ description: 'x', Stop: GROUPS, Other: GROUPS }))).toEqual({
      description: 'x',
      hooks: { Stop: GROUPS, Other: GROUPS },
    });
    expect(await fixed(events({ PreToolUse: [{ matcher: 'Bash', command: 'echo hi' }, ...GROUPS] }))).toEqual({
      hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [HANDLER] }, ...GROUPS] },
    });
    expect(await fixed(events({ Stop: GROUPS[0] }))).toEqual({ hooks: { Stop: GROUPS } });
  });

  test('an event is respelt for the client that reads it', async () => {
    const misspelt = { hooks: { pretooluse: [] } };
    expect(await fixed(file(misspelt))).toEqual({ hooks: { PreToolUse: [] } });
    expect(await fixed(file(misspelt, named('cursor')))).toEqual({ hooks: { preToolUse: [] } });
  });
});

describe('scripts', () => {
  const word = (path: string) => `\\"${ROOT}/${path}\\"`;
  check([
    ['missing', running(`echo "é\n" | node --x "${ROOT}/no.js" a`), `missing-script ${word('no.js')}`],
    ['outside', running(`"${ROOT}/../run.sh"`), `missing-script ${word('../run.sh')}`],
    ['after a setting', running(`A=1 env B=2 "${ROOT}/no.sh"`), `missing-script ${word('no.sh')}`],
    ['in `args`', handler({ command: 'node', args: [`${ROOT}/no.js`] }), `missing-script "${ROOT}/no.js"`],
    ['not executable', running(`"${ROOT}/plain.sh" || true`), `not-executable ${word('plain.sh')}`],
    ['CRLF', running(`"${ROOT}/crlf.sh"`), `crlf-script ${word('crlf.sh')}`],
    ['through an interpreter', running(`sh "${ROOT}/plain.sh"; sh "${ROOT}/crlf.sh"; node "${ROOT}/lib/main"`)],
    ['with no modes', { ...running(`"${ROOT}/plain.sh"`), 'plain.sh': PLAIN.text }],
    ['tested first', running(`[ -f "${ROOT}/no.sh" ] && "${ROOT}/no.sh"`)],
    ['made executable first', running(`chmod +x "${ROOT}/plain.sh" && "${ROOT}/plain.sh"`)],
    ['built first', running(`cd "${ROOT}" && make && node "${ROOT}/dist/a.js"`)],
    ['installed later', running(`"${ROOT}/node_modules/.bin/x"`)],
    ['only written to', running(`echo hi >> "${ROOT}/log.sh"`)],
    ['in the user’s project', running('./scripts/lint.sh')],
    ['with another variable', running(`"${ROOT}/bin/$OS/x"`)],
    ['for Windows', handler({ powershell: `${ROOT}\\PLAIN.sh` })],
    ['missing on Windows', handler({ powershell: `& "${ROOT}/no.ps1"` }), `missing-script ${word('no.ps1')}`],
  ]);

  test('one finding stands for every use, and stops each of those handlers', async () => {
    const groups = [{ hooks: [{ ...HANDLER, command: `"${ROOT}/Run.sh"` }, HANDLER] }];
    const literals = { ...events({ Stop: groups, SessionEnd: groups }), ...FILES };
    expect(await findings(literals)).toMatchObject([{ message: expect.stringContaining('`Stop` and `SessionEnd`') }]);
    expect(JSON.stringify(await fixed(literals))).toBe(
      JSON.stringify({ hooks: { Stop: groups, SessionEnd: groups } }).replaceAll('Run', 'run'),
    );

    const files = filesOf(literals);
    const { found } = await inspectEveryLayout(files, {});
    const { json } = await readJsonAt(files, FILE);
    const nodes = itemsOf(valueOf(itemsOf(valueOf(valueOf(json?.root, 'hooks'), 'SessionEnd'))[0], 'hooks'));
    expect(nodes.map((node) => json && faultThatStops(found, json.document, node)?.data.path)).toEqual([
      'Run.sh',
      undefined,
    ]);
  });
});

describe('quotes', () => {
  const quoted = async (command: string) =>
    /"command":(".*")\}\]/.exec(JSON.stringify(await fixed(running(command))))?.[1];

  test.each([
    [`sh ${ROOT}/run.sh "é\t"`, `sh "${ROOT}/run.sh" "é\t"`],
    ['echo "a\\"b"; $PLUGIN_ROOT/run.sh>x', 'echo "a\\"b"; "$PLUGIN_ROOT/run.sh">x'],
    [`cat ${ROOT}/*.md`, `cat "${ROOT}"/*.md`],
    [`cat ${ROOT}/"a b"`, `cat "${ROOT}"/"a b"`],
    [`x $(cat --in=${ROOT}/a)`, `x $(cat "--in=${ROOT}/a")`],
    ['cat ${CLAUDE_PLUGIN_ROOT:-${PLUGIN_ROOT}}/a', 'cat "${CLAUDE_PLUGIN_ROOT:-${PLUGIN_ROOT}}/a"'],
    ['cat ${extensionPath}${/}a', 'cat "${extensionPath}${/}a"'],
  ])('%s', async (before, after) => expect(await quoted(before)).toBe(JSON.stringify(after)));

  test.each([
    `cat "${ROOT}"/a '${ROOT}/b' \\${ROOT} $PLUGIN_ROOTS`,
    `cat "$(dirname "${ROOT}/a")"`,
    `A=${ROOT}/a x; [[ -f ${ROOT}/a ]] # ${ROOT}`,
    `cat <<E\n${ROOT}\nE`,
  ])('%s is left alone', async (command) => expect(await told(running(command))).toEqual([]));

  check([
    ['the underline is the word', running(`echo "é"; sh ${ROOT}/run.sh x`), `unquoted-root ${ROOT}/run.sh`],
    ['with `args`', handler({ command: `${ROOT}/run.sh`, args: [] })],
    ['in PowerShell', handler({ command: `${ROOT}/run.sh`, shell: 'powershell' })],
  ]);

  const pieces = [ROOT, '$CLAUDE_PLUGIN_ROOT/', '/a', ' ', ' ', '"b c"', `"${ROOT}"`, "'d'", '\\ ', '--e=', '$F/', 'é'];
  const wordsFrom = (command: string, root: string) =>
    execFileSync('/bin/sh', ['-c', command], { env: { CLAUDE_PLUGIN_ROOT: root, F: 'f g' }, encoding: 'utf8' });

  test('after Fix all, a shell gets the same words with a space in the root as it did without', { tags: 'slow' }, () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 8 }), async (chosen) => {
        const command = `printf '<%s>' ${chosen.join('')}`;
        const files = filesOf(running(command));
        const after = await contentsOf({ ...files, root: applyEdits(files.root, (await fixAll(files)).edits) });
        const repaired: unknown = JSON.parse(/"command": (".*")/.exec(after[FILE] ?? '')?.[1] ?? '');
        expect(wordsFrom(String(repaired), '/x y')).toBe(wordsFrom(command, '/x_y').replaceAll('x_y', 'x y'));
      }),
    ),
  );
});

test('Fix all turns on no hook, and no finding here costs conformance', async () => {
  const text = jsonFileText({
    hooks: { Stopp: GROUPS, Stop: [{ ...HANDLER, command: `"${ROOT}/plain.sh"`, timout: 1 }] },
  });
  const literals = plugin({ ...FILES, [FILE]: text.replace(/\}\n$/, ',}') });
  expect(await findings(literals)).toHaveLength(5);
  expect((await load(literals)).conforms).toBe(true);
  expect((await fixAll(filesOf(literals))).edits).toEqual([]);
});

test.each([
  ['values', Array.from({ length: 11_000 }, () => 1)],
  ['words', [1, 2].map(() => ({ hooks: [{ ...HANDLER, command: 'a '.repeat(6000) }] }))],
])('hooks with too many %s are a note that says so', async (_name, Stop) => {
  const many = plugin({ [FILE]: JSON.stringify({ hooks: { Stop } }) });
  const { found } = await inspectEveryLayout(filesOf(many), {});
  expect(found).toMatchObject([{ severity: 'note', data: { refusal: expect.stringContaining('10,000 values') } }]);
});

describe('paths in a manifest', () => {
  const inside = { '.claude-plugin/commands/a.md': 'x' };
  check([
    ['outside', own('codex', { skills: '../../skills/' }), 'path-outside "../../skills/"'],
    ['absolute', own('claude', { agents: ['/a.md', 'C:\\a'] }), 'path-outside "/a.md"', 'path-outside "C:\\\\a"'],
    ['outside, beside a portable manifest', plugin(own('claude', { mcpServers: '../a' })), 'path-outside "../a"'],
    ['missing', own('cursor', { hooks: `${ROOT}/a.json` }), `path-missing "${ROOT}/a.json"`],
    ['no plain path', own('claude', { mcpServers: 'https://example.com/a.mcpb', commands: './*.md', skills: './' })],
    [
      'misplaced, and named at the top',
      { ...own('claude', { commands: './commands' }), ...inside },
      'misplaced .claude-plugin/commands',
    ],
    ['named where it is', { ...own('claude', { commands: './.claude-plugin/commands' }), ...inside }],
    ['linked from the top', { ...own('claude'), ...inside, commands: { link: '.claude-plugin/commands' } }],
    ['only scripts beside the manifest', { ...own('claude'), '.claude-plugin/hooks/a.sh': SCRIPT }],
    ['a repository’s own agents', { '.github/plugin.json': '{}', '.github/agents/a.md': 'x' }],
  ]);

  test.each([
    ['note', own('codex', { skills: './skills/' })],
    ['warning', own('claude', { skills: './skills/' })],
    ['warning', { ...own('codex', { skills: './skills/' }), 'Skills/a/SKILL.md': 'x' }],
  ])('the usual folder, when there is none, can be a %s', async (severity, files) => {
    expect(await findings(files)).toMatchObject([{ rule: 'layout/path-missing', severity }]);
  });

  test('the fix removes only that item', async () => {
    const files = { ...own('claude', { agents: ['./a.md', './b.md'] }), 'a.md': 'x' };
    expect(await fixed(files, '.claude-plugin/plugin.json')).toEqual({ name: 'demo', agents: ['./a.md'] });
  });
});
