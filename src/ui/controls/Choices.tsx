import { useId, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { LongList } from './LongList.tsx';
import { matches, SearchField } from './SearchField.tsx';
import styles from './Choices.module.css';

interface ChoicesProps<Item> {
  label: string;
  items: readonly Item[];
  /** What is searched. */
  textOf: (item: Item) => string;
  render: (item: Item) => ReactNode;
  onChoose: (item: Item) => void;
}

/** A search field over a list, driven by the arrow keys. */
export function Choices<Item>({ label, items, textOf, render, onChoose }: ChoicesProps<Item>): ReactNode {
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const id = useId();
  const shown = items.filter((item) => matches(query, textOf(item)));

  function onKeyDown(event: KeyboardEvent): void {
    const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    const chosen = event.key === 'Enter' ? shown[active] : undefined;
    if (step === 0 && chosen === undefined) return;
    event.preventDefault();
    const next = Math.max(0, Math.min(shown.length - 1, active + step));
    if (chosen === undefined) setActive(next);
    else onChoose(chosen);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  function renderOption(index: number): ReactNode {
    const item = shown[index];
    return (
      item !== undefined && (
        <button
          type="button"
          id={`${id}-${index}`}
          role="option"
          tabIndex={-1}
          aria-selected={index === active}
          className={styles.option}
          onClick={() => onChoose(item)}
        >
          {render(item)}
        </button>
      )
    );
  }

  return (
    <>
      <SearchField
        label={label}
        value={query}
        data-autofocus
        role="combobox"
        aria-expanded={shown.length > 0}
        aria-controls={id}
        aria-activedescendant={shown.length > 0 ? `${id}-${active}` : undefined}
        onKeyDown={onKeyDown}
        onChange={(text) => {
          setQuery(text);
          setActive(0);
        }}
      />
      <div id={id} role="listbox" aria-label={label} className={styles.list} hidden={shown.length === 0}>
        <LongList count={shown.length} keyOf={String} render={renderOption} current={active} />
      </div>
      {shown.length === 0 && <p className={styles.none}>Nothing matches.</p>}
    </>
  );
}
