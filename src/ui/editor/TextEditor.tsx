import { useEffect } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { create } from 'zustand';
import { PlainEditor } from './PlainEditor.tsx';

export interface EditorProps {
  path: string;
  /** As it is saved, line ends and all. Left out while it is being read. */
  text: string | undefined;
  readOnly: boolean;
}

const useMonaco = create<{ loaded?: { MonacoEditor: ComponentType<EditorProps> } }>(() => ({}));

/** A plain text area does the job until Monaco has arrived, and for good if it never does. */
export function TextEditor({ wantsMonaco, ...props }: EditorProps & { wantsMonaco: boolean }): ReactNode {
  const { loaded } = useMonaco();
  useEffect(() => {
    if (!wantsMonaco) return;
    import('./monaco/MonacoEditor.tsx').then(
      (module) => useMonaco.setState({ loaded: module }),
      (error: unknown) => console.warn('Monaco could not be loaded.', error),
    );
  }, [wantsMonaco]);
  return wantsMonaco && loaded ? <loaded.MonacoEditor {...props} /> : <PlainEditor key={props.path} {...props} />;
}
