import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { zipFor } from '../../state/features/github/destinations.ts';
import type { Zip } from '../../state/features/github/destinations.ts';
import type { GitHubRoute } from '../../state/routing/route.ts';
import { isEmbed } from '../../state/shell/embed.ts';

/** The workaround for a repository that could not be opened: GitHub's zip of it. */
export function ZipFallback({ route }: { route: GitHubRoute }): ReactNode {
  const [zip, setZip] = useState<Zip>();
  useEffect(() => void zipFor(route).then(setZip), [route]);
  return (
    zip !== undefined && (
      <p>
        You can also{' '}
        <a href={zip.url} target="_blank" rel="noreferrer">
          download GitHub’s zip
        </a>
        {zip.isOtherRef && ' of the default branch'}, and drop it on {isEmbed ? 'the playground' : 'this page'}.
        {route.kind === 'changes' && ' The zip does not include the edits in this link.'}
      </p>
    )
  );
}
