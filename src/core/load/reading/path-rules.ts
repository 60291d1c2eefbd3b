import { carries, defineRule } from '../rules/rule.ts';

export interface BrokenSymlink {
  path: string;
  how: 'dangles' | 'loops';
}

export interface SymlinkAsText {
  path: string;
  /** As the file holds it. */
  target: string;
}

export const escapes = defineRule({
  id: 'path/escapes',
  severity: 'error',
  section: '4.1',
  title: 'a path leads out of the plugin',
  data: carries<{ path: string; symlink: string | undefined }>(),
});

export const brokenSymlink = defineRule({
  id: 'path/broken-link',
  severity: 'error',
  section: '6.2',
  title: 'a symlink is broken',
  data: carries<BrokenSymlink>(),
});

export const wrongKind = defineRule({
  id: 'path/wrong-kind',
  severity: 'error',
  section: '6.2',
  title: 'a file should be a folder, or the reverse',
  data: carries<{ path: string; expected: 'file' | 'folder' }>(),
});

export const symlinkDenied = defineRule({
  id: 'path/link-denied',
  severity: 'warning',
  section: '4.1',
  title: 'a symlink leads out of the plugin',
  data: carries<{ path: string }>(),
});

export const throughSymlink = defineRule({
  id: 'path/through-link',
  severity: 'warning',
  section: '4.1',
  title: 'it is behind a symlink',
  data: carries<{ symlink: string }>(),
});

export const symlinkAsText = defineRule({
  id: 'path/link-as-text',
  severity: 'error',
  section: '6.2',
  title: 'it is a symlink saved as text',
  data: carries<SymlinkAsText>(),
});

export const notUtf8 = defineRule({
  id: 'text/not-utf8',
  severity: 'error',
  section: '5.2',
  title: 'the file is not UTF-8',
  data: carries<{ name: string }>(),
});

export const byteOrderMark = defineRule({
  id: 'text/byte-order-mark',
  severity: 'warning',
  section: '5.2',
  title: 'the file starts with a byte-order mark',
  disputed: true,
});

export const tooLarge = defineRule({
  id: 'limit/file-size',
  severity: 'error',
  section: '5.2',
  title: 'the file is too large to check',
  limit: true,
  data: carries<{ name: string }>(),
});

export const withheld = defineRule({
  id: 'limit/withheld',
  severity: 'error',
  section: '5.2',
  title: 'the content was not shared',
  limit: true,
  data: carries<{ name: string }>(),
});
