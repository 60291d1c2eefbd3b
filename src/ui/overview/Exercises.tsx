import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathBelow } from '../../core/base/files/tree.ts';
import { counted, visible } from '../../core/base/text/wording.ts';
import { openFolder } from '../../state/features/overview/overview.ts';
import type { Found } from '../../state/features/overview/overview.ts';
import { Button } from '../controls/Button.tsx';
import controls from '../controls/controls.module.css';
import styles from './overview.module.css';

export function Exercises({ found: { exercises, top } }: { found: Found }): ReactNode {
  return (
    <section aria-label="Exercises">
      <h2>{counted(exercises.length, 'exercise')}</h2>
      <p className={controls.dim}>Exercises are listed without their results, which would give the answers away.</p>
      <ul className={styles.exercises}>
        {exercises.map((root) => (
          <li key={root}>
            <Button icon={GraduationCap} onClick={() => openFolder(root)}>
              {visible(pathBelow(root, top)) || 'The top folder'}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
