import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { pathBelow } from '../../core/base/files/tree.ts';
import { counted, formatCount, listed, asCode, visible } from '../../core/base/text/wording.ts';
import { skillsOverviewOf } from '../../core/report/overview/overview.ts';
import type { CheckedSkill } from '../../core/report/overview/overview.ts';
import { checkStraySkills, openFolder, toggleFold, useOverview } from '../../state/features/overview/overview.ts';
import type { Found } from '../../state/features/overview/overview.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { LongList } from '../controls/LongList.tsx';
import { Message } from '../controls/Message.tsx';
import { Causes } from './Causes.tsx';
import { Row, useIsUnfolded } from './Row.tsx';
import { TryAgain } from './TryAgain.tsx';
import controls from '../controls/controls.module.css';
import styles from './causes.module.css';

const ID = 'stray-skills';
const MOST_FOLDERS = 2;

function whereAre(paths: readonly string[]): string {
  const folders = [...new Set(paths.map((path) => path.split('/')[0] ?? ''))];
  const names = folders.map((folder) => (folder === '' ? 'the top folder' : asCode(`${folder}/`)));
  return `${formatCount(paths.length)} in ${folders.length > MOST_FOLDERS ? counted(folders.length, 'folder') : listed(names)}`;
}

/** Skills that no plugin loads. They are read only when asked for, since there may be hundreds to fetch. */
export function StraySkills({ found: { straySkills, checkedSkills, top, hasManifest } }: { found: Found }): ReactNode {
  const isWanted = useOverview((state) => state.wantsSkills);
  const isUnfolded = useIsUnfolded(ID);
  const paths = straySkills.map((path) => pathBelow(path, top));
  function check(): void {
    if (!isWanted && !isUnfolded) toggleFold(ID);
    checkStraySkills(!isWanted);
  }
  return (
    <Row
      id={ID}
      severity="note"
      title={<Message text={hasManifest ? 'Skills that are not part of any plugin' : 'Skills outside `skills/`'} />}
      reach={<Message text={whereAre(paths)} />}
      action={
        !checkedSkills && (
          <Button small onClick={check}>
            {isWanted ? 'Cancel' : 'Check them'}
          </Button>
        )
      }
    >
      <div className={styles.places}>
        <p className={controls.dim}>
          <Message
            text={
              hasManifest
                ? 'These skills are outside every plugin’s folder, so installing a plugin does not install them.'
                : 'To include one of these skills in a plugin, move its folder into `skills/`.'
            }
          />
        </p>
        {checkedSkills ? (
          <Checked skills={checkedSkills} top={top} />
        ) : isWanted ? (
          <Checking />
        ) : (
          <LongList
            items={straySkills}
            render={(folder) => (
              <LinkButton onClick={() => openFolder(folder, { place: { path: 'SKILL.md' } })}>
                {visible(pathBelow(folder, top)) || 'SKILL.md'}
              </LinkButton>
            )}
          />
        )}
      </div>
    </Row>
  );
}

function Checking(): ReactNode {
  const { done = 0, total = 0 } = useOverview((state) => state.progress) ?? {};
  return <progress aria-label="Skills checked" {...(total > 0 && { value: done, max: total })} />;
}

function Checked({ skills, top }: { skills: CheckedSkill[]; top: string }): ReactNode {
  const { headline, causes } = useMemo(() => skillsOverviewOf(skills), [skills]);
  const [reason] = skills.flatMap(({ summary }) => ('unread' in summary ? summary.unread : []));
  return (
    <>
      <p role="status">
        <strong>{headline}</strong>
      </p>
      {reason !== undefined && <TryAgain reason={reason} />}
      {(reason === undefined || causes.length > 0) && (
        <div className={styles.inner}>
          <Causes
            causes={causes}
            holder="skill"
            top={top}
            none={reason === undefined ? 'No errors or warnings.' : undefined}
          />
        </div>
      )}
    </>
  );
}
