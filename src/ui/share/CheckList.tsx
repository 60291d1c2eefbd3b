import type { ReactNode } from 'react';
import { visible } from '../../core/base/text/wording.ts';
import { LongList } from '../controls/LongList.tsx';
import controls from '../controls/controls.module.css';
import styles from './share.module.css';

const LONGEST_SHOWN = 300;

interface CheckListProps {
  summary: string;
  help: string;
  items: readonly { text: string; detail?: string }[];
  checked: readonly string[];
  onChange: (checked: string[]) => void;
  open?: boolean;
}

/** A summary that expands to a list of files or values that the sender can add to the link. */
export function CheckList({ summary, help, items, checked, onChange, open }: CheckListProps): ReactNode {
  function renderItem(index: number): ReactNode {
    const { text = '', detail } = items[index] ?? {};
    return (
      <label className={controls.check}>
        <input
          type="checkbox"
          checked={checked.includes(text)}
          onChange={({ target }) =>
            onChange(target.checked ? [...checked, text] : checked.filter((other) => other !== text))
          }
        />
        <code>{visible(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text)}</code>
        {detail && <span>{visible(detail)}</span>}
      </label>
    );
  }
  return (
    <details className={styles.checks} open={open}>
      <summary>{summary}</summary>
      <p>{help}</p>
      <LongList count={items.length} keyOf={String} render={renderItem} />
    </details>
  );
}
