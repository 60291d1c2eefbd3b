import { Fragment, useState } from 'react';
import type { ReactNode } from 'react';
import { resolvePath } from '../../core/base/files/resolve.ts';
import { formatCount } from '../../core/base/text/wording.ts';
import type { Location } from '../../core/report/types.ts';
import { beforeAndAfter } from '../../core/tools/compare/review-words.ts';
import { placeInWords } from '../../core/tools/review/words.ts';
import type { Detail, Item } from '../../core/tools/review/words.ts';
import { goToPlace } from '../../state/features/overview/above.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { Message } from '../controls/Message.tsx';
import { Pill } from '../controls/Pill.tsx';
import controls from '../controls/controls.module.css';
import styles from './review.module.css';

const FIRST_PLACES = 5;
const MORE_PLACES = 200;

function open(location: Location): void {
  const file = resolvePath(useWorkspace.getState().snapshot.root, location.path);
  goToPlace({ ...location, target: file.kind === 'file' ? file.path : undefined });
}

function Places({ places }: { places: readonly Location[] }): ReactNode {
  const [count, setCount] = useState(FIRST_PLACES);
  return (
    <div className={styles.places}>
      {places.slice(0, count).map((location, index) => (
        <button
          key={index}
          type="button"
          className={styles.place}
          aria-label={placeInWords(location)}
          onClick={() => open(location)}
        >
          <code>
            {location.range && location.path === places[index - 1]?.path
              ? `:${location.range.start.line}`
              : placeInWords(location)}
          </code>
        </button>
      ))}
      {places.length > count && (
        <button type="button" className={styles.place} onClick={() => setCount(count + MORE_PLACES)}>
          and {formatCount(places.length - count)} more
        </button>
      )}
    </div>
  );
}

function signedLine([sign, text]: [string, string], index: number): ReactNode {
  const Line = sign === '+' ? 'ins' : sign === '-' ? 'del' : 'span';
  return (
    <Line key={index} data-sign={sign}>
      {text}
    </Line>
  );
}

function Value({ detail }: { detail: Detail }): ReactNode {
  if ('text' in detail) return <Message text={detail.text} />;
  return 'code' in detail ? (
    <>
      <code className={styles.code}>
        {detail.was ? beforeAndAfter(detail.was, detail.code).map(signedLine) : detail.code.join('\n')}
      </code>
      {detail.at && <Places places={[detail.at]} />}
    </>
  ) : (
    <Places places={detail.places} />
  );
}

export function Details({ details }: { details: readonly Detail[] }): ReactNode {
  return (
    <dl className={styles.details}>
      {details.map((detail, index) => (
        <Fragment key={index}>
          {detail.term && <dt>{detail.term}</dt>}
          <dd>
            <Value detail={detail} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

interface ReviewItemProps {
  item: Item;
  /** It stands before the name. */
  mark?: ReactNode;
  children?: ReactNode;
}

export function ReviewItem({
  item: { name, kind, tag, sentence, quote, details },
  mark,
  children,
}: ReviewItemProps): ReactNode {
  return (
    <div className={styles.item}>
      {name !== undefined && (
        <div className={styles.line}>
          <span>
            {mark && <>{mark} </>}
            <code className={styles.name}>{name}</code> <span className={controls.dim}>{kind}</span>
          </span>
          {tag && <Pill tone={tag.isWarning ? 'warning' : 'neutral'}>{tag.word}</Pill>}
        </div>
      )}
      {sentence && (
        <p>
          <Message text={sentence} />
        </p>
      )}
      {quote && <p className={controls.dim}>{quote}</p>}
      {details.length > 0 && <Details details={details} />}
      {children}
    </div>
  );
}
