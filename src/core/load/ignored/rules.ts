import { code } from '../../base/masking/quoting.ts';
import type { Fix } from '../fixes/fix.ts';
import { defineRule } from '../rules/rule.ts';

export const wrongName = defineRule({
  id: 'ignored/wrong-name',
  severity: 'warning',
  section: '6.1',
  title: 'the name is nearly right',
  describe: (path: string, right: string, fix: Fix | undefined) => ({
    message: `${code(path)} is not read. A client looks only for ${code(right)}, spelt exactly so.`,
    hint: fix ? `Rename it to ${code(right)}.` : `Move what it holds into ${code(right)}.`,
    fixes: [fix],
  }),
});

export const dotMcpOnly = defineRule({
  id: 'ignored/dot-mcp-only',
  severity: 'warning',
  section: '7.2.1',
  title: 'servers are only in `.mcp.json`',
  describe: () => ({
    message: '`.mcp.json` belongs to other layouts and is not read, so none of its servers load.',
    hint: 'Declare them in `mcp.json`, with no period in front, and with `$schema`.',
  }),
});

export const otherLayout = defineRule({
  id: 'ignored/other-layout',
  severity: 'note',
  section: '5.1',
  title: 'it belongs to a client’s own layout',
  describe: (client: string | undefined) => ({
    message: client ? `Read only by ${client}, in its own layout.` : 'Part of a client’s own layout.',
    hint: 'It can stay. It neither adds to the portable files nor overrides them.',
  }),
});

export const otherComponent = defineRule({
  id: 'ignored/other-component',
  severity: 'note',
  section: '7',
  title: 'it is not a component type',
  describe: (version: string) => ({
    message: `Not a component type in ${version}.`,
    hint: 'Files for one client go in a top-level folder named after its namespace.',
  }),
});

export const namespace = defineRule({
  id: 'extension/namespace',
  severity: 'note',
  section: '8.1',
  title: 'it is one client’s extension',
  describe: (hasData: boolean) => ({
    message: 'Read only by the client that owns it.',
    hint: 'Its contents are for that client to check.',
    section: hasData ? '8.1' : '8.2',
  }),
});

export const notReverseDomain = defineRule({
  id: 'extension/not-reverse-domain',
  severity: 'warning',
  section: '8',
  title: 'the namespace is not a reverse domain',
  disputed: true,
  describe: (name: string) => ({
    message: `The namespace ${code(name)} is not a reverse domain, so no client is likely to read it.`,
    hint: 'Use the one that the client documents, such as `com.example.client`.',
  }),
});
