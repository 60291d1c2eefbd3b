import type { KeyboardEvent, ReactNode } from 'react';
import styles from './controls.module.css';

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly { id: Id; label: string }[];
  selected: Id;
  /** The id of the element that shows the selected tab. */
  panel: string;
  onSelect: (id: Id) => void;
}

/** React Aria's tabs would take the first verdict over its budget of script. */
export function Tabs<Id extends string>({ label, tabs, selected, panel, onSelect }: TabsProps<Id>): ReactNode {
  function onKeyDown({ key, currentTarget }: KeyboardEvent<HTMLElement>, index: number): void {
    const next = { ArrowRight: index + 1, ArrowLeft: index - 1 + tabs.length, Home: 0, End: tabs.length - 1 }[key];
    const tab = next === undefined ? undefined : currentTarget.parentElement?.children[next % tabs.length];
    if (tab instanceof HTMLElement) tab.focus();
  }
  return (
    <div className={styles.tabs} role="tablist" aria-label={label}>
      {tabs.map(({ id, label: text }, index) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === selected}
          aria-controls={panel}
          tabIndex={id === selected ? 0 : -1}
          onFocus={() => onSelect(id)}
          onClick={() => onSelect(id)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
