import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { useShownReport } from '../outcomes/shown-report.ts';
import { paintedLines } from './painted-lines.ts';
import { underlinedIn } from './underlines.ts';
import styles from './editor.module.css';

/** The text with colours, line numbers and underlines. It lies under the text area, and must wrap just as that does. */
export function PaintedText({ path, text }: { path: string; text: string }): ReactNode {
  const report = useShownReport();
  const lines = useMemo(() => paintedLines(path, text, underlinedIn(report, path)), [path, text, report]);
  return (
    <div className={styles.painted} inert>
      {lines.map((pieces, line) => (
        <div key={line} data-line={line + 1}>
          {pieces.map((piece, index) => (
            <span key={index} data-colour={piece.colour} data-underline={piece.severity}>
              {piece.text}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}
