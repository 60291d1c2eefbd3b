import { useState } from 'react';
import type { ReactNode } from 'react';
import { useResult } from '../../state/session/result.ts';
import type { Pane } from '../../state/shell/view.ts';
import { later } from '../controls/later.tsx';
import { LEAST_WIDTHS } from './layout.ts';
import type { Widths } from './Splitters.tsx';
import styles from './Panes.module.css';

const Splitters = later(async () => (await import('./Splitters.tsx')).Splitters);

/** The files are a drawer in `two-columns` and in `stacked`, where the editor is above the result. */
export type Arrangement = 'three-columns' | 'two-columns' | 'stacked' | 'one-pane';

interface PanesProps {
  arrangement: Arrangement;
  /** The pane in view, if only one fits. */
  current: Pane;
  files: ReactNode;
  editor: ReactNode;
  result: ReactNode;
}

const NAMES = ['files', 'editor', 'result'] as const;

function firstWidths(arrangement: Arrangement): Widths | undefined {
  const result = Math.min(Math.max(400, 0.375 * innerWidth), 720);
  if (arrangement === 'three-columns') return { files: 240, result };
  return arrangement === 'two-columns' ? { result } : undefined;
}

/** Every arrangement has the same three panes, so that a change of it keeps the editor and the tree as they are. */
export function Panes({ arrangement, current, ...contents }: PanesProps): ReactNode {
  const [chosen, setChosen] = useState<Partial<Record<Arrangement, Widths>>>({});
  const hasAnswered = useResult((state) => state.hasAnswered);
  const widths = chosen[arrangement] ?? firstWidths(arrangement);
  const isSingle = arrangement === 'one-pane';
  const columns =
    widths &&
    `${widths.files ?? 0}px minmax(${LEAST_WIDTHS.editor}px, 1fr) minmax(${LEAST_WIDTHS.result}px, ${widths.result}px)`;
  return (
    <div
      className={styles.panes}
      data-panes={arrangement}
      style={{ gridTemplateColumns: columns }}
      hidden={isSingle && !(current in contents)}
    >
      {NAMES.map((name) => (
        <div key={name} className={styles[name]} hidden={isSingle && current !== name}>
          {contents[name]}
        </div>
      ))}
      {widths && hasAnswered && (
        <Splitters
          key={arrangement}
          widths={widths}
          onResize={(change) =>
            setChosen((all) => ({ ...all, [arrangement]: { ...widths, ...all[arrangement], ...change } }))
          }
        />
      )}
    </div>
  );
}
