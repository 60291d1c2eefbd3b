import type { ReactNode } from 'react';
import { useResult } from '../../state/session/result.ts';
import { lazyHook } from '../controls/lazy.tsx';
import { PlainEditor } from './PlainEditor.tsx';

export interface EditorProps {
  path: string;
  /** As it is saved, line ends and all. Left out while it is being read. */
  text: string | undefined;
  readOnly: boolean;
}

const useMonaco = lazyHook(() => import('./monaco/MonacoEditor.tsx'));

/** A plain text area does the job until Monaco has arrived, and for good if it never does. */
export function TextEditor({ wantsMonaco, ...props }: EditorProps & { wantsMonaco: boolean }): ReactNode {
  // Monaco is fetched once the first verdict is known, so that it never delays it.
  const hasAnswered = useResult((state) => state.hasAnswered);
  const loaded = useMonaco(wantsMonaco && hasAnswered);
  return loaded ? <loaded.MonacoEditor {...props} /> : <PlainEditor key={props.path} {...props} />;
}
