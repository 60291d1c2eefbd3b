import { LIMITS, OUR_LIMIT } from '../../base/limits.ts';
import { code } from '../../base/masking/quoting.ts';
import type { TextDocument } from '../../base/text/document.ts';
import type { SectionId } from '../../spec/sections.ts';
import type { Fix } from '../fixes/fix.ts';
import { defineRule } from '../rules/rule.ts';
import type { Wording } from '../rules/rule.ts';
import type { LinkAsText } from './symlinks.ts';

export const escapes = defineRule({
  id: 'path/escapes',
  severity: 'error',
  section: '4.1',
  title: 'a path leads out of the plugin',
  describe: (path: string, link: string | undefined) => ({
    message:
      link === undefined || link === path
        ? `${code(path)} leads outside the plugin’s folder.`
        : `${code(path)} leads outside the plugin’s folder, through the link ${code(link)}.`,
    hint:
      link === undefined ? 'Use a path that stays inside the plugin.' : 'Copy what the link points to into the plugin.',
  }),
});

export const brokenLink = defineRule({
  id: 'path/broken-link',
  severity: 'error',
  section: '6.2',
  title: 'a link leads nowhere',
  describe: (path: string, how: 'dangles' | 'loops', section: SectionId) => ({
    message: `${code(path)} ${linkFault(how)}.`,
    hint: 'Point the link at something in the plugin, or replace it with the real thing.',
    section,
  }),
});

export function linkFault(how: 'dangles' | 'loops'): string {
  return how === 'loops'
    ? 'goes through links that lead round in a loop'
    : 'goes through a link whose target is not there';
}

export const wrongKind = defineRule({
  id: 'path/wrong-kind',
  severity: 'error',
  section: '6.2',
  title: 'a file where a folder is due, or the reverse',
  describe: (path: string, due: 'file' | 'folder', section: SectionId) => ({
    message: `${code(path)} must be ${due === 'file' ? 'a regular file' : 'a folder'}, and is not.`,
    hint: `Rename what is there now, and make a ${due} of that name.`,
    section,
  }),
});

export const linkDenied = defineRule({
  id: 'path/link-denied',
  severity: 'warning',
  section: '4.1',
  title: 'a link leads out of the plugin',
  describe: (path: string) => ({
    message: `The link ${code(path)} leads outside the plugin’s folder, so access to it is denied.`,
    hint: 'Copy what it points to into the plugin, or remove it.',
  }),
});

export const throughLink = defineRule({
  id: 'path/through-link',
  severity: 'warning',
  section: '4.1',
  title: 'it is behind a symlink',
  describe: (link: string, fix: Fix | undefined) => ({
    message: `${code(link)} is a symlink. Codex loses it when it installs the plugin, and so does a git checkout on Windows.`,
    hint: 'Put the real file or folder in its place.',
    fixes: [fix],
  }),
});

export function describeLinkAsText(path: string, { target, fix }: LinkAsText): Wording {
  return {
    message: `${code(path)} holds only the path ${code(target)}. It looks like a symlink that git on Windows checked out as a text file.`,
    hint: 'Put the real file or folder in its place, or clone again with `core.symlinks=true`.',
    restsOn: [{ path, part: 'whole' }],
    fixes: [fix],
  };
}

export const linkAsText = defineRule({
  id: 'path/link-as-text',
  severity: 'error',
  section: '6.2',
  title: 'it is a symlink saved as text',
  describe: (path: string, link: LinkAsText, section: SectionId) => ({ ...describeLinkAsText(path, link), section }),
});

export const notUtf8 = defineRule({
  id: 'text/not-utf8',
  severity: 'error',
  section: '5.2',
  title: 'the file is not UTF-8',
  describe: (name: string, section: SectionId) => ({
    message: `${code(name)} is not UTF-8 text.`,
    hint: 'Save it as UTF-8. Windows PowerShell writes UTF-16 by default, and older editors write Latin-1.',
    section,
  }),
});

export const byteOrderMark = defineRule({
  id: 'text/byte-order-mark',
  severity: 'warning',
  section: '5.2',
  title: 'the file starts with a byte-order mark',
  disputed: true,
  describe: (document: TextDocument, section: SectionId) => ({
    message: 'The file starts with an invisible byte-order mark, and several loaders fail on that.',
    hint: 'Save it as UTF-8 without a BOM.',
    section,
    fixes: [{ label: 'Remove the mark', safe: true, changes: () => [{ op: 'drop-bom', document }] }],
  }),
});

export const tooLarge = defineRule({
  id: 'limit/file-size',
  severity: 'error',
  section: '5.2',
  title: 'the file is too large to check',
  limit: true,
  describe: (name: string, section: SectionId) => ({
    message: `${code(name)} is over ${LIMITS.fileBytes / 2 ** 20} MiB, so it could not be checked. ${OUR_LIMIT}`,
    hint: 'Move the bulk of it into another file.',
    section,
  }),
});

export const withheld = defineRule({
  id: 'limit/withheld',
  severity: 'error',
  section: '5.2',
  title: 'the content was not shared',
  limit: true,
  describe: (name: string, section: SectionId) => ({
    message: `The content of ${code(name)} was left out of the link that this plugin came from, so it could not be checked.`,
    hint: 'Ask the sender for the whole plugin.',
    section,
  }),
});
