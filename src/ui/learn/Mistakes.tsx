import type { ReactNode } from 'react';
import { counted } from '../../core/base/text/wording.ts';
import type { Range } from '../../core/report/types.ts';
import { EXERCISE_FILE } from '../../core/tools/exercise/file.ts';
import type { ExerciseFinding } from '../../core/tools/exercise/types.ts';
import { show } from '../../state/session/viewing.ts';
import { LinkButton } from '../controls/Button.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import styles from './lesson.module.css';

const MOST_LISTED = 20;

export function LineLink({ range }: { range: Range }): ReactNode {
  return (
    <LinkButton onClick={() => show({ path: EXERCISE_FILE, range }, { focus: true })}>
      Line {range.start.line}
    </LinkButton>
  );
}

/** What is wrong in `EXERCISE.md`. Only an author can go to the place. */
export function Mistakes({
  findings,
  isAuthor,
}: {
  findings: readonly ExerciseFinding[];
  isAuthor: boolean;
}): ReactNode {
  return (
    <ul className={styles.goals}>
      {findings.slice(0, MOST_LISTED).map(({ severity, message, hint, range }, index) => (
        <li key={index} data-mistake={severity}>
          <MarkIcon mark={severity === 'error' ? 'failed' : 'warning'} />
          <span>
            <span className="visually-hidden">{severity}: </span>
            <Message text={`${message} ${hint}`} />{' '}
            {isAuthor ? <LineLink range={range} /> : `(line ${range.start.line})`}
          </span>
        </li>
      ))}
      {findings.length > MOST_LISTED && <li>And {counted(findings.length - MOST_LISTED, 'other mistake')}.</li>}
    </ul>
  );
}
