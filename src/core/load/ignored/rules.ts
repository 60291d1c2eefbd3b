import { SHARED_SERVER_FILE } from '../../formats/common.ts';
import { carries, defineRule } from '../rules/rule.ts';

export const wrongName = defineRule({
  id: 'ignored/wrong-name',
  severity: 'warning',
  section: '6.1',
  title: 'the file or folder name is not exact',
  data: carries<{ path: string; right: string; isFree: boolean }>(),
});

export const dotMcpOnly = defineRule({
  id: 'ignored/dot-mcp-only',
  severity: 'warning',
  section: '7.2.1',
  title: `servers are only in \`${SHARED_SERVER_FILE}\``,
});

export const otherLayout = defineRule({
  id: 'ignored/other-layout',
  severity: 'note',
  section: '5.1',
  title: 'it belongs to a client’s own format',
  data: carries<{ client: string | undefined }>(),
});

export const otherComponent = defineRule({
  id: 'ignored/other-component',
  severity: 'note',
  section: '7',
  title: 'it is not a component type',
  data: carries<{ version: string }>(),
});

export const namespace = defineRule({
  id: 'extension/namespace',
  severity: 'note',
  section: '8.1',
  title: 'it is a client-specific extension',
});

export const notReverseDomain = defineRule({
  id: 'extension/not-reverse-domain',
  severity: 'warning',
  section: '8',
  title: 'the namespace is not a reverse domain',
  disputed: true,
  data: carries<{ name: string }>(),
});
