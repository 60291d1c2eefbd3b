import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { manifest, mcp, skill } from '../../../../../src/content/samples.ts';
import { applyEdits } from '../../../../../src/core/base/files/edits.ts';
import { filesOf } from '../../../../../src/core/base/files/memory.ts';
import { convertPlugin } from '../../../../../src/core/tools/convert/convert.ts';
import { contentsOf } from '../../../../support/plugins.ts';

const CLAUDE_FILES = ['bin/tool', 'settings.json'];
const COMMON_FILES = ['commands/a.md', 'agents/a.md', 'hooks/hooks.json', 'rules/a.md', '.lsp.json', '.app.json'];
const ENTRY = '.claude-plugin/marketplace.json';
const OWN_FILES = new Map([
  ['.claude-plugin/plugin.json', CLAUDE_FILES],
  [ENTRY, CLAUDE_FILES],
  ['.codex-plugin/plugin.json', []],
  ['.cursor-plugin/plugin.json', []],
  ['.github/plugin/plugin.json', []],
  ['gemini-extension.json', ['GEMINI.md', 'policies/a.toml']],
  ['plugin.json', []],
]);
const SKILL_FOLDERS = ['', 'skills/a/', 'skills/b/', 'skills/g/c/', 'lib/a/', 'lib/d/', 'lib/t/u/e/', '.hidden/f/'];
const SERVER_FILES = ['.mcp.json', 'mcp.json', 'one.json', 'two.json', 'inline'];
const FIELDS = ['version', 'description', 'author', 'keywords', 'license', 'logo', 'hooks', 'interface', 'userConfig'];

// Each skill and server holds a mark of its own, which tells it from its namesakes in the result.
const FORMS = [
  (mark: string) => ({ command: 'npx', args: [mark] }),
  (mark: string) => ({ type: 'http', url: `https://example.com/${mark}` }),
  (mark: string) => ({ command: `/usr/bin/${mark}` }),
  (mark: string) => ({ command: mark, disabled: true }),
];

const sources = fc.constantFrom(...OWN_FILES.keys()).chain((path) =>
  fc.record({
    path: fc.constant(path),
    isPortable: fc.boolean().map((is) => is && path !== 'plugin.json'),
    isMcpPortable: fc.boolean(),
    fields: fc.dictionary(fc.constantFrom(...FIELDS), fc.constantFrom<unknown>('text', 1, ['a'], { name: 'a' })),
    skillPaths: fc.subarray(['./lib', './skills/g', './lib/d', './none']),
    skills: fc.subarray(SKILL_FOLDERS),
    servers: fc.uniqueArray(
      fc.record({
        file: fc.constantFrom(...SERVER_FILES),
        name: fc.constantFrom('a', 'b', 'c'),
        form: fc.constantFrom(...FORMS),
      }),
      { selector: ({ file, name }) => file + name },
    ),
    others: fc.subarray([...COMMON_FILES, ...(OWN_FILES.get(path) ?? [])]),
  }),
);

test('each skill, server, manifest field and client-only file is in the result or named as lost', () =>
  fc.assert(
    fc.asyncProperty(
      sources,
      async ({ path, isPortable, isMcpPortable, fields, skillPaths, skills, servers, others }) => {
        const markOf = ({ file, name }: { file: string; name: string }) => `mark-${SERVER_FILES.indexOf(file)}${name}`;
        const serversIn = (file: string) =>
          Object.fromEntries(
            servers.filter((one) => one.file === file).map((one) => [one.name, one.form(markOf(one))]),
          );
        const skillName = (folder: string) => folder.at(-2) ?? 'top';
        const own = {
          name: 'demo',
          ...fields,
          skills: skillPaths,
          mcpServers: ['./one.json', './two.json', serversIn('inline')],
        };
        const files = filesOf({
          ...Object.fromEntries([
            ...others.map((file) => [file, '{}']),
            ...skills.map((folder) => [`${folder}SKILL.md`, skill(skillName(folder), `From <${folder}>.`)]),
            ...['.mcp.json', 'one.json', 'two.json'].map((file) => [file, JSON.stringify(serversIn(file))]),
          ]),
          'mcp.json': isMcpPortable
            ? mcp(serversIn('mcp.json'))
            : JSON.stringify({ mcpServers: serversIn('mcp.json') }),
          ...(isPortable && { 'plugin.json': manifest() }),
          [path]: JSON.stringify(path === ENTRY ? { plugins: [{ ...own, source: './' }] } : own),
        });
        const options = { folderName: 'demo', from: path === ENTRY ? `${ENTRY}#1` : path };
        const { edits, lost } = await convertPlugin(files, options);
        const after = { ...files, root: applyEdits(files.root, edits) };
        const result = await contentsOf(after);
        const isLost = (start: string) => lost.some(({ subject }) => subject.startsWith(start));
        const shipped = Object.entries(result).filter(([file]) => /^skills\/[^/]+\/SKILL\.md$/.test(file));

        expect({
          skills: skills.filter(
            (folder) =>
              !shipped.some(([, text]) => text.includes(`<${folder}>`)) &&
              !isLost(`Skill \`${folder.slice(0, -1) || 'SKILL.md'}\``),
          ),
          fields: Object.keys(fields).filter(
            (field) => !result['plugin.json']?.includes(`"${field}"`) && !isLost(`\`${field}\``),
          ),
          files: others.filter((file) => !isLost(`\`${file.replace(/\/.*/, '/')}\``)),
          // Each namesake that is missing needs an item of its own.
          servers: ['a', 'b', 'c'].filter(
            (name) =>
              servers.filter((one) => one.name === name && !result['mcp.json']?.includes(markOf(one))).length >
              lost.filter(({ subject }) => subject.startsWith(`Server \`${name}\``)).length,
          ),
        }).toEqual({ skills: [], fields: [], files: [], servers: [] });
      },
    ),
  ));
