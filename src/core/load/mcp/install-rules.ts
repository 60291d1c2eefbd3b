import { linesToInclude } from '../../base/files/git-ignore.ts';
import type { Exclusion } from '../../base/files/git-ignore.ts';
import { code } from '../../base/masking/quoting.ts';
import { lineEndOf } from '../../base/text/document.ts';
import type { Fix } from '../fixes/fix.ts';
import { describeLinkAsText } from '../reading/path-rules.ts';
import type { LinkAsText } from '../reading/symlinks.ts';
import { defineRule } from '../rules/rule.ts';
import type { Wording } from '../rules/rule.ts';

const section = '7.2.1/stdio';

function stopIgnoring(exclusion: Exclusion): Fix {
  const { file, text, excluded } = exclusion;
  return {
    label: `Stop ignoring ${code(excluded[0] ?? '')}`,
    // What else is in that folder would be published too.
    safe: false,
    changes: () => {
      const lineEnd = lineEndOf(text);
      const lines = linesToInclude(exclusion).map((line) => line + lineEnd);
      return [
        { op: 'write', path: file, content: { text: text + (text.endsWith('\n') ? '' : lineEnd) + lines.join('') } },
      ];
    },
  };
}

export const gitIgnored = defineRule({
  id: 'server/git-ignored',
  severity: 'warning',
  section,
  title: '`.gitignore` excludes the file that it starts',
  describe: (path: string, exclusion: Exclusion, ignoreFiles: readonly string[], isArchive: boolean): Wording => ({
    message: isArchive
      ? `${code(path)} is here, but ${code(exclusion.file)} excludes it. Unless git tracks it anyway, it is missing for those who install from the repository.`
      : `${code(exclusion.file)} excludes ${code(path)}, so the server will not start for those who install from the repository.`,
    hint: 'Commit the file, or start the server from a published package. Clients run no build step.',
    severity: isArchive ? 'note' : undefined,
    restsOn: ignoreFiles.map((file) => ({ path: file, part: 'whole' })),
    fixes: [stopIgnoring(exclusion)],
  }),
});

export const crlfScript = defineRule({
  id: 'server/crlf-script',
  severity: 'warning',
  section,
  title: 'the script has Windows line ends',
  describe: (path: string, text: string | undefined): Wording => ({
    message: `The \`#!\` line of ${code(path)} ends in CRLF, so it will not start on macOS or Linux.`,
    hint: 'Save it with LF line ends. A `.gitattributes` line with `eol=lf` keeps them that way.',
    restsOn: [{ path, part: 'first-line' }],
    fixes: [
      text === undefined
        ? undefined
        : {
            label: 'Use LF line ends',
            safe: true,
            changes: () => [{ op: 'write', path, content: { text: text.replaceAll('\r\n', '\n') } }],
          },
    ],
  }),
});

export const linkAsText = defineRule({
  id: 'server/link-as-text',
  severity: 'warning',
  section,
  title: 'the file that it starts is a symlink saved as text',
  describe: (path: string, link: LinkAsText) => describeLinkAsText(path, link),
});
