import type { ReactNode } from 'react';
import type { Section } from '../../core/report/types.ts';
import styles from './controls.module.css';

export function SectionLink({ section }: { section: Section }): ReactNode {
  return (
    <a
      className={styles.link}
      href={section.url}
      target="_blank"
      rel="noreferrer"
      title="Read this section of the specification"
    >
      {section.label}
    </a>
  );
}
