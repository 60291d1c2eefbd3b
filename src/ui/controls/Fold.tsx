import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './controls.module.css';

interface FoldProps {
  isOpen: boolean;
  onToggle: () => void;
  children: ReactNode;
}

/** A small button that shows or hides the details below it. */
export function Fold({ isOpen, onToggle, children }: FoldProps): ReactNode {
  return (
    <button type="button" className={styles.fold} aria-expanded={isOpen} onClick={onToggle}>
      <ChevronRight aria-hidden />
      {children}
    </button>
  );
}
