import type { ReactNode } from 'react';
import { counted, visible } from '../../core/rules/wording.ts';
import styles from './share.module.css';

const MOST_LISTED = 200;

/** A sentence that opens to the files that it is about. */
export function PathList({
  summary,
  paths,
  open,
}: {
  summary: string;
  paths: readonly string[];
  open?: boolean;
}): ReactNode {
  if (paths.length === 0) return <p>{summary}</p>;
  return (
    <details className={styles.paths} open={open}>
      <summary>{summary}</summary>
      <ul tabIndex={0}>
        {paths.slice(0, MOST_LISTED).map((path) => (
          <li key={path}>
            <code>{visible(path)}</code>
          </li>
        ))}
        {paths.length > MOST_LISTED && <li>and {counted(paths.length - MOST_LISTED, 'other')}</li>}
      </ul>
    </details>
  );
}
