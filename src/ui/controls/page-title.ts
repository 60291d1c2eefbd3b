import { useEffect } from 'react';
import { usePageSubject } from '../../state/routing/navigation.ts';

/** Names the tab after the one thing that a page shows. Backticks mark code. */
export function usePageTitle(subject: string | undefined): void {
  useEffect(() => {
    usePageSubject.setState(subject?.replaceAll('`', ''), true);
    return () => usePageSubject.setState(undefined, true);
  }, [subject]);
}
