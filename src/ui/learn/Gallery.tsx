import { use } from 'react';
import type { ReactNode } from 'react';
import { EXAMPLES, GALLERY } from '../../content/examples/index.ts';
import { reportsOn } from '../../state/features/report/reference.ts';
import { Message } from '../controls/Message.tsx';
import { Miniature } from '../outcomes/Miniature.tsx';
import styles from './pages.module.css';

const loading = reportsOn(EXAMPLES);

export function Gallery(): ReactNode {
  const reports = use(loading);
  return (
    <>
      <h2>Examples</h2>
      <p className={styles.lead}>Each example opens in its own workspace, so your other work is not changed.</p>
      {GALLERY.map(({ title, examples }) => (
        <section key={title} aria-label={title}>
          <h3>{title}</h3>
          <ul className={styles.cards}>
            {examples.map((example) => {
              const report = reports[EXAMPLES.indexOf(example)];
              return (
                <li key={example.id} className={styles.card}>
                  <a href={`#example/${example.id}`}>{example.title}</a>
                  <p>
                    <Message text={example.shows} />
                  </p>
                  {report && <Miniature plugin={report.outcome} />}
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </>
  );
}
