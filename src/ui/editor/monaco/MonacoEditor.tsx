import { useEffect, useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { EXERCISE_FILE } from '../../../core/tools/exercise/file.ts';
import { useWriting } from '../../../state/features/lessons/writing.ts';
import { openPluginKey, useWorkspace } from '../../../state/session/workspace.ts';
import { useTheme } from '../../../state/shell/theme.ts';
import { useShownReport } from '../../outcomes/shown-report.ts';
import { useReveal } from '../places.ts';
import type { EditorProps } from '../TextEditor.tsx';
import { registerAssist, showMarkers, showMistakes } from './assist.ts';
import { Binding } from './binding.ts';
import { registerLanguages } from './languages.ts';
import { monaco } from './monaco.ts';
import { applyTheme } from './theme.ts';
import styles from '../editor.module.css';

registerLanguages();
registerAssist();
document.fonts.addEventListener('loadingdone', () => monaco.editor.remeasureFonts());

export function MonacoEditor({ path, text, readOnly }: EditorProps): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const binding = useRef<Binding>(undefined);
  const theme = useTheme((state) => state.theme);
  const report = useShownReport();
  const mistakes = useWriting(({ reading }) => (path === EXERCISE_FILE ? reading?.findings : undefined));
  const plugin = useWorkspace(openPluginKey);
  const isReady = text !== undefined;

  useLayoutEffect(() => applyTheme(theme), [theme]);
  useLayoutEffect(() => {
    const created = container.current ? new Binding(container.current) : undefined;
    binding.current = created;
    return () => created?.dispose();
  }, []);
  useLayoutEffect(() => {
    // While the next file is being read, the last one is still in view, and must not take keys.
    binding.current?.editor.updateOptions({ readOnly: readOnly || !isReady });
  }, [readOnly, isReady]);
  useLayoutEffect(() => {
    if (plugin && text !== undefined) binding.current?.show(path, text);
  }, [plugin, path, text]);
  useEffect(() => {
    const model = binding.current?.model;
    if (model && isReady) showMarkers(model, report, path);
  }, [report, path, isReady]);
  useEffect(() => {
    const model = binding.current?.model;
    if (model && isReady) showMistakes(model, mistakes ?? []);
  }, [mistakes, isReady]);
  useReveal(path, isReady, (range, focus) => binding.current?.reveal(range, focus));

  return (
    <div className={styles.monaco} aria-busy={!isReady}>
      <div ref={container} />
    </div>
  );
}
