import type { ReactNode } from 'react';
import { pathBelow, pathFromTop } from '../../core/base/files/tree.ts';
import { capitalised, counted, formatCount, visible } from '../../core/base/text/wording.ts';
import { reachOf } from '../../core/report/overview/causes.ts';
import type { Cause, Place } from '../../core/report/overview/causes.ts';
import { openFolder, toggleFold } from '../../state/features/overview/overview.ts';
import { embedOptions } from '../../state/shell/embed.ts';
import { LinkButton } from '../controls/Button.tsx';
import { LongList } from '../controls/LongList.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import { pageLink } from '../controls/page-link.ts';
import { FixButton } from './FixButton.tsx';
import { Row, useIsUnfolded } from './Row.tsx';
import controls from '../controls/controls.module.css';
import styles from './causes.module.css';

const MOST_VALUES = 3;

interface CausesProps {
  causes: Cause[];
  /** Whether the findings are in plugins or in skills. */
  holder: 'plugin' | 'skill';
  top: string;
  /** What to say when there are only notes, or nothing. */
  none: string | undefined;
}

/** Errors, losses and warnings, with the notes folded away below them. */
export function Causes({ causes, holder, top, none }: CausesProps): ReactNode {
  const notesId = `${holder} notes`;
  const showsNotes = useIsUnfolded(notesId);
  const notes = causes.filter(({ severity }) => severity === 'note');
  const problems = causes.filter(({ severity }) => severity !== 'note');
  const rowOf = (cause: Cause): ReactNode => <CauseRow key={cause.key} cause={cause} holder={holder} top={top} />;
  return (
    <>
      {problems.length === 0 && none !== undefined && (
        <p className={styles.line}>
          <MarkIcon mark="loaded" /> {none}
        </p>
      )}
      {problems.map(rowOf)}
      {notes.length > 0 && (
        <p className={styles.line}>
          <LinkButton aria-expanded={showsNotes} onClick={() => toggleFold(notesId)}>
            {showsNotes ? 'Hide' : 'Show'}{' '}
            {counted(
              notes.reduce((sum, { places }) => sum + places.length, 0),
              'note',
            )}
          </LinkButton>
        </p>
      )}
      {showsNotes && notes.map(rowOf)}
    </>
  );
}

function titleOf({ title, values }: Cause): string {
  const more = values.length > MOST_VALUES ? ` and ${formatCount(values.length - MOST_VALUES)} more` : '';
  const sentence = capitalised(title);
  return values.length === 0 ? sentence : `${sentence}: ${values.slice(0, MOST_VALUES).join(', ')}${more}`;
}

function CauseRow({ cause, holder, top }: { cause: Cause } & Pick<CausesProps, 'holder' | 'top'>): ReactNode {
  const { key, rule, severity, places } = cause;
  const id = `${holder} ${key}`;
  return (
    <Row
      id={id}
      rule={rule}
      severity={severity}
      title={<Message text={titleOf(cause)} />}
      reach={reachOf(cause, holder)}
      action={holder === 'plugin' && !embedOptions.readOnly && <FixButton cause={cause} foldId={id} />}
    >
      <div className={styles.places}>
        <LongList items={places} render={(place) => <PlaceLine place={place} top={top} />} />
        <a className={controls.link} {...pageLink(`#rule/${rule}`)}>
          About the rule {rule}
        </a>
      </div>
    </Row>
  );
}

function PlaceLine({ place: { root, problem }, top }: { place: Place; top: string }): ReactNode {
  const { location, message, client } = problem;
  return (
    <p className={styles.place}>
      <LinkButton onClick={() => openFolder(root, { place: location, client })}>
        {visible(pathBelow(pathFromTop(root, location.path), top))}
        {location.range && `:${location.range.start.line}`}
      </LinkButton>
      <span>
        <Message text={message} />
      </span>
    </p>
  );
}
