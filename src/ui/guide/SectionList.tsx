import type { ReactNode } from 'react';
import { GUIDES, lineOf } from '../../content/guide/index.ts';
import { SECTIONS } from '../../core/spec/sections.ts';
import type { SectionId } from '../../core/spec/sections.ts';
import { Message } from '../controls/Message.tsx';
import { SectionLink } from '../controls/SectionLink.tsx';
import styles from './guide.module.css';

export function SectionList({ ids }: { ids: readonly SectionId[] }): ReactNode {
  const top = Math.min(...ids.map((id) => lineOf(id).length));
  return (
    <ul className={styles.rows}>
      {ids.map((id) => (
        <li key={id} className={styles.section} style={{ paddingLeft: 12 + 18 * (lineOf(id).length - top) }}>
          <div className={styles.line}>
            <SectionLink section={SECTIONS[id]} className={styles.whole}>
              {GUIDES[id].title}
            </SectionLink>
            <small>{SECTIONS[id].label}</small>
          </div>
          <p>
            <Message text={GUIDES[id].summary} />
          </p>
        </li>
      ))}
    </ul>
  );
}
