import { Layers } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { FolderNode } from '../../core/base/files/tree.ts';
import { counted, plural } from '../../core/base/text/wording.ts';
import { contentsOf, hasManifestAt } from '../../state/features/overview/contents.ts';
import { showOverview } from '../../state/routing/navigation.ts';
import type { Revision } from '../../state/session/revision.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';

/** Edits inside a plugin cannot change which skills are outside it, so typing there needs no new search. */
function treeToSearch({ base, root, folder }: Revision): FolderNode {
  return hasManifestAt(base.root, folder) ? base.root : root;
}

/** Files with one plugin or none open without the overview, and the result does not mention the other skills in them. */
export function StrayBanner(): ReactNode {
  const tree = useWorkspace(({ session }) => session && treeToSearch(session.revision));
  const contents = useMemo(() => tree && contentsOf(tree, ''), [tree]);
  const count = contents?.straySkills.length ?? 0;
  if (!contents || count === 0) return null;
  const skills = `${counted(count, 'skill')} in these files ${plural(count, 'is', 'are')}`;
  const text = contents.hasManifest
    ? `${skills} not part of any plugin.`
    : `${skills} outside \`skills/\`. A plugin’s skills must be in that folder.`;
  return (
    <Banner
      icon={Layers}
      actions={
        <Button small onClick={showOverview}>
          Show the overview
        </Button>
      }
    >
      <Message text={text} />
    </Banner>
  );
}
