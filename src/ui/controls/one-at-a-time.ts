import { useRef } from 'react';

/** For an action that waits for the worker: pressing again before it is done does nothing. */
export function useOneAtATime(): (action: () => Promise<void>) => void {
  const isBusy = useRef(false);
  return (action) => {
    if (isBusy.current) return;
    isBusy.current = true;
    void action().finally(() => (isBusy.current = false));
  };
}
