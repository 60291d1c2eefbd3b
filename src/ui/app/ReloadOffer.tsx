import { CircleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { saver } from '../../state/persistence/autosave.ts';
import { Button } from '../controls/Button.tsx';
import feedback from './Feedback.module.css';
import styles from './ReloadOffer.module.css';

const useOffer = create<'hidden' | 'shown' | 'warning'>(() => 'hidden');

// Many browsers never fetch a failed script again until the page is reloaded.
addEventListener('vite:preloadError', () => useOffer.setState((offer) => (offer === 'hidden' ? 'shown' : offer)));

async function reloadIfSaved(): Promise<void> {
  await saver.whenWritten();
  if (saver.hasUnsavedWork()) useOffer.setState('warning');
  else location.reload();
}

/** Not an ordinary notice, because the script that shows notices may be the one that failed to load. */
export function ReloadOffer(): ReactNode {
  const offer = useOffer();
  if (offer === 'hidden') return null;
  const isWarning = offer === 'warning';
  return (
    <div className={styles.place}>
      <div className={feedback.toast} data-tone="error" role="alert">
        <CircleAlert aria-hidden />
        <div className={feedback.words}>
          <strong>Part of the page could not be loaded</strong>
          <p>
            {isWarning
              ? 'Your work is not saved, and reloading would lose it. Copy what you want to keep first.'
              : 'Check your connection, and reload the page.'}
          </p>
        </div>
        <Button small onClick={() => (isWarning ? location.reload() : void reloadIfSaved())}>
          {isWarning ? 'Reload anyway' : 'Reload'}
        </Button>
        <Button small tone="quiet" icon={X} label="Dismiss" onClick={() => useOffer.setState('hidden')} />
      </div>
    </div>
  );
}
