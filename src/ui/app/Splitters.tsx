import { useState } from 'react';
import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { LEAST_WIDTHS } from './layout.ts';
import styles from './Panes.module.css';

/** In pixels. The editor takes the rest. */
export interface Widths {
  files?: number;
  result: number;
}

interface SplittersProps {
  widths: Widths;
  onResize: (change: Partial<Widths>) => void;
}

/** The library is large, so it comes after the first verdict. It sizes empty panels that are placed over the real panes. */
export function Splitters({ widths, onResize }: SplittersProps): ReactNode {
  const [{ files, result }] = useState(widths);
  return (
    <Group className={styles.splitters} style={{ overflow: 'visible' }}>
      {files !== undefined && (
        <>
          <Panel
            defaultSize={files}
            minSize={LEAST_WIDTHS.files}
            groupResizeBehavior="preserve-pixel-size"
            onResize={({ inPixels }) => inPixels > 0 && onResize({ files: inPixels })}
          />
          <Separator className={styles.separator} aria-label="Resize the files" />
        </>
      )}
      <Panel minSize={LEAST_WIDTHS.editor} />
      <Separator className={styles.separator} aria-label="Resize the result" />
      <Panel
        defaultSize={result}
        minSize={LEAST_WIDTHS.result}
        onResize={({ inPixels }) => inPixels > 0 && onResize({ result: inPixels })}
      />
    </Group>
  );
}
