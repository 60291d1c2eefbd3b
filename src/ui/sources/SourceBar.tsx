import { ArrowLeft, FolderGit2, Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, visible } from '../../core/base/text/wording.ts';
import { goBack, useWayBack } from '../../state/features/overview/above.ts';
import { addressOf, pageOf, shortIdOf } from '../../state/features/share/repository.ts';
import type { Pin } from '../../state/features/share/repository.ts';
import { showOverview } from '../../state/routing/navigation.ts';
import { hasMarketplace } from '../../state/session/revision.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { isEmbed } from '../../state/shell/embed.ts';
import { useView } from '../../state/shell/view.ts';
import { useLayout } from '../app/layout.ts';
import { Button } from '../controls/Button.tsx';
import { sourceActions } from './source-actions.ts';
import { Submodules } from './Submodules.tsx';
import styles from './SourceBar.module.css';

function Commit({ github }: { github: Pin }): ReactNode {
  const { ref, commit } = github;
  return (
    <span className={styles.commit}>
      {ref !== undefined && !commit.startsWith(ref) && `${visible(ref)} · `}
      <a
        href={pageOf(addressOf({ ...github, ref: commit }))}
        target="_blank"
        rel="noreferrer"
        title="This commit on GitHub"
      >
        {shortIdOf(github)}
      </a>
    </span>
  );
}

/** Where the files come from, for a repository or any other source with an overview. */
export function SourceBar(): ReactNode {
  const session = useWorkspace((state) => state.session);
  const isOverview = useView((state) => state.isOverview);
  const back = useWayBack((state) => state.plugin);
  const layout = useLayout();
  if (!session) return null;
  const { folder, source } = session.revision;
  const { name = session.workspace.name, plugins = 1, github } = source ?? {};
  // A marketplace may list plugins that have no manifest, or no folder.
  const isMarket = hasMarketplace(session.revision);
  const Icon = github ? FolderGit2 : Layers;
  // The workspace menu has them too.
  const actions = isEmbed || layout === 'phone' ? [] : sourceActions(session);
  return (
    <>
      <section className={styles.bar} aria-label="Source">
        <Icon aria-hidden />
        <p>
          <strong>{visible(name)}</strong> {github && <Commit github={github} />}{' '}
          {!isOverview && folder !== '' && layout !== 'phone' && <code>{visible(folder)}</code>}
        </p>
        {back && (
          <Button small icon={ArrowLeft} className={styles.back} onClick={goBack}>
            <span>Back{layout !== 'phone' && ` to ${visible(back.name)}`}</span>
          </Button>
        )}
        {(isMarket || plugins > 1) && !isOverview && (
          <Button small onClick={showOverview}>
            {isMarket ? 'Overview' : `All ${counted(plugins, 'plugin')}`}
          </Button>
        )}
        <div className={styles.actions}>
          {actions.map(({ label, icon, run }) => (
            <Button key={label} small icon={layout === 'wide' ? icon : undefined} onClick={run}>
              {label}
            </Button>
          ))}
        </div>
      </section>
      <Submodules paths={github?.submodules ?? []} folder={isOverview ? '' : folder} />
    </>
  );
}
