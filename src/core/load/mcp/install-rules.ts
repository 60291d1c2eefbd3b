import type { SymlinkAsText } from '../reading/path-rules.ts';
import { carries, defineRule } from '../rules/rule.ts';

const section = '7.2.1/stdio';

export const gitIgnored = defineRule({
  id: 'server/git-ignored',
  severity: 'warning',
  section,
  title: '`.gitignore` excludes the server’s program',
  data: carries<{ path: string; ignoreFile: string; isArchive: boolean }>(),
});

export const crlfScript = defineRule({
  id: 'server/crlf-script',
  severity: 'warning',
  section,
  title: 'the script has Windows line endings',
  data: carries<{ path: string }>(),
});

export const symlinkAsText = defineRule({
  id: 'server/link-as-text',
  severity: 'warning',
  section,
  title: 'the server’s program is a symlink saved as text',
  data: carries<SymlinkAsText>(),
});
