import { exclusionOf, linesToInclude } from '../../base/files/git-ignore.ts';
import type { Exclusion } from '../../base/files/git-ignore.ts';
import { lineEndOf } from '../../base/text/document.ts';
import type { Location } from '../../base/text/location.ts';
import { code } from '../../masking/quoting.ts';
import type { Fix } from '../fixes/fix.ts';
import type { Entry } from './entry.ts';
import * as rules from './install-rules.ts';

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

export async function checkGitIgnored(
  { reader: { files }, inspection }: Entry,
  path: string,
  location: Location,
  ignoreFiles: readonly string[],
): Promise<void> {
  const exclusion = await exclusionOf(files, path);
  if (!exclusion) return;
  const { isArchive = false } = files;
  inspection.report(
    rules.gitIgnored,
    location,
    { path, ignoreFile: exclusion.file, isArchive },
    {
      severity: isArchive ? 'note' : undefined,
      restsOn: ignoreFiles.map((file) => ({ path: file, part: 'whole' })),
      fixes: [stopIgnoring(exclusion)],
    },
  );
}
