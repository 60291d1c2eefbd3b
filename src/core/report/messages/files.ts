import { LIMITS, OUR_LIMIT } from '../../base/limits.ts';
import { code } from '../../base/masking/quoting.ts';
import { formatCount } from '../../base/text/wording.ts';
import type { BrokenSymlink, SymlinkAsText } from '../../load/reading/path-rules.ts';
import { typeInWords } from './fields.ts';
import type { Messages, Wording } from './messages.ts';
import { explainJson } from './syntax.ts';

export function symlinkFault({ path, how }: BrokenSymlink): string {
  return `${code(path)} goes through ${how === 'loops' ? 'links that lead round in a loop' : 'a link whose target is not there'}`;
}

export function symlinkAsTextWording({ path, target }: SymlinkAsText): Wording {
  return {
    message: `${code(path)} holds only the path ${code(target)}. It looks like a symlink that git on Windows checked out as a text file.`,
    hint: 'Put the real file or folder in its place, or clone again with `core.symlinks=true`.',
  };
}

export const FILE_MESSAGES: Messages<'path' | 'text' | 'json' | 'limit'> = {
  'path/escapes': ({ path, symlink }) => ({
    message:
      symlink === undefined || symlink === path
        ? `${code(path)} leads outside the plugin’s folder.`
        : `${code(path)} leads outside the plugin’s folder, through the link ${code(symlink)}.`,
    hint:
      symlink === undefined
        ? 'Use a path that stays inside the plugin.'
        : 'Copy what the link points to into the plugin.',
  }),
  'path/broken-link': (data) => ({
    message: `${symlinkFault(data)}.`,
    hint: 'Point the link at something in the plugin, or replace it with the real thing.',
  }),
  'path/wrong-kind': ({ path, expected }) => ({
    message: `${code(path)} must be ${expected === 'file' ? 'a regular file' : 'a folder'}, and is not.`,
    hint: `Rename what is there now, and make a ${expected} of that name.`,
  }),
  'path/link-denied': ({ path }) => ({
    message: `The link ${code(path)} leads outside the plugin’s folder, so access to it is denied.`,
    hint: 'Copy what it points to into the plugin, or remove it.',
  }),
  'path/through-link': ({ symlink }) => ({
    message: `${code(symlink)} is a symlink. Codex loses it when it installs the plugin, and so does a git checkout on Windows.`,
    hint: 'Put the real file or folder in its place.',
  }),
  'path/link-as-text': symlinkAsTextWording,
  'text/not-utf8': ({ name }) => ({
    message: `${code(name)} is not UTF-8 text.`,
    hint: 'Save it as UTF-8. Windows PowerShell writes UTF-16 by default, and older editors write Latin-1.',
  }),
  'text/byte-order-mark': () => ({
    message: 'The file starts with an invisible byte-order mark, and several loaders fail on that.',
    hint: 'Save it as UTF-8 without a BOM.',
  }),
  'json/invalid': (data) => {
    const [problem, hint] = explainJson(data);
    return { message: `${code(data.path)} is not valid JSON: ${problem}.`, hint };
  },
  'json/comment': ({ path }) => ({
    message: `${code(path)} has a comment, and JSON allows none.`,
    hint: 'Move the text to a README.',
  }),
  'json/trailing-comma': ({ path }) => ({
    message: `${code(path)} has a comma after a last item, and JSON allows none there.`,
    hint: 'Remove the comma.',
  }),
  'json/not-an-object': ({ path, found }) => ({
    message: `${code(path)} must hold an object, not ${typeInWords(found)}.`,
    hint: 'Put its fields between `{` and `}`.',
  }),
  'json/duplicate-key': ({ key }) => ({
    message: `The key ${code(key)} appears more than once in this object, and only this last one counts.`,
    hint: 'Remove or rename the earlier one.',
  }),
  'limit/file-size': ({ name }) => ({
    message: `${code(name)} is over ${LIMITS.fileBytes / 2 ** 20} MiB, so it could not be checked. ${OUR_LIMIT}`,
    hint: 'Move the bulk of it into another file.',
  }),
  'limit/withheld': ({ name }) => ({
    message: `The content of ${code(name)} was left out of the link that this plugin came from, so it could not be checked.`,
    hint: 'Ask the sender for the whole plugin.',
  }),
  'limit/nesting': () => ({
    message: `This is nested over ${LIMITS.nesting} levels deep, so it could not be checked. ${OUR_LIMIT}`,
    hint: 'Flatten it.',
  }),
  'limit/frontmatter': () => ({
    message: `The frontmatter is over ${LIMITS.frontmatterBytes / 1024} KiB, so the skill could not be checked. ${OUR_LIMIT}`,
    hint: 'Move the long parts into the body, or into files of their own.',
  }),
  'limit/aliases': () => ({
    message: `The YAML aliases here expand to over ${formatCount(LIMITS.aliasedValues)} values, so the skill could not be checked. ${OUR_LIMIT}`,
    hint: 'Write the values out without aliases.',
  }),
};
