import type { ReactNode } from 'react';
import { useResult } from '../../state/session/result.ts';
import { later } from '../controls/later.tsx';
import type { PathViewProps } from './PathView.tsx';

const PathView = later(async () => (await import('./PathView.tsx')).PathView);

/** The open path. Its views are fetched once the first verdict is known, so that they never delay it. */
export function EditorSlot(props: PathViewProps): ReactNode {
  return useResult((state) => state.hasAnswered) && <PathView {...props} />;
}
