import { CircleAlert, X } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { retryMissingParts, useMissingParts } from '../controls/later.tsx';
import feedback from './Feedback.module.css';
import styles from './MissingParts.module.css';

/** It is no ordinary notice, because an embed shows those from a part that may itself be missing. */
export function MissingParts(): ReactNode {
  const count = useMissingParts((state) => state.count);
  // The key brings a dismissed offer back when another part fails.
  return count > 0 && <Offer key={count} />;
}

function Offer(): ReactNode {
  const [isDismissed, setIsDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <div className={styles.place}>
      <div className={feedback.toast} data-tone="error" role="alert">
        <CircleAlert aria-hidden />
        <div className={feedback.words}>
          <strong>Part of the page could not be loaded</strong>
          <p>Check your connection. Your files are unchanged.</p>
        </div>
        <Button small onClick={retryMissingParts}>
          Try again
        </Button>
        <Button small tone="quiet" icon={X} label="Dismiss" onClick={() => setIsDismissed(true)} />
      </div>
    </div>
  );
}
