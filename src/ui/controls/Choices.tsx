import { useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import {
  Autocomplete,
  Input,
  ListBox,
  ListBoxItem,
  ListBoxLoadMoreItem,
  ListLayout,
  TextField,
  Virtualizer,
} from 'react-aria-components';
import { matches, SearchFrame } from './SearchField.tsx';
import styles from './Choices.module.css';

/** The library does work for every option, in view or not, so it is given more only as the list is scrolled. */
const BATCH = 30;
const LAYOUT = { estimatedRowHeight: 34, loaderHeight: 0 };
/** The library would give these to the list. */
const CARET_KEYS = new Set(['Home', 'End', 'ArrowLeft', 'ArrowRight']);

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
  const [{ query, most }, setSearch] = useState({ query: '', most: BATCH });
  const list = useRef<HTMLDivElement>(null);
  const found = items.filter((item) => matches(query, textOf(item)));

  function onKeyDownCapture(event: KeyboardEvent): void {
    if (CARET_KEYS.has(event.key)) event.stopPropagation();
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    // The library ignores an Enter that comes before the list is drawn, and lets it type into whatever is focused next.
    event.preventDefault();
    event.stopPropagation();
    const chosen = found[Number(list.current?.querySelector<HTMLElement>('[data-focused]')?.dataset.key ?? 0)];
    if (chosen !== undefined) onChoose(chosen);
  }

  return (
    <Autocomplete inputValue={query} onInputChange={(text) => setSearch({ query: text, most: BATCH })}>
      <TextField aria-label={label}>
        <SearchFrame>
          <Input
            placeholder={label}
            // oxlint-disable-next-line jsx-a11y/role-has-required-aria-props -- Autocomplete adds `aria-controls`
            role="combobox"
            aria-expanded={found.length > 0}
            // The library would go on naming an option that is gone.
            aria-activedescendant={found.length > 0 ? undefined : ''}
            data-autofocus
            onKeyDownCapture={onKeyDownCapture}
          />
        </SearchFrame>
      </TextField>
      {/* Each query gets a new list, which starts at its first option. */}
      <Virtualizer key={query} layout={ListLayout} layoutOptions={LAYOUT}>
        {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- it marks an option, and the focus stays in the field */}
        <ListBox ref={list} className={styles.list} aria-label={label} autoFocus="first" hidden={found.length === 0}>
          {found.slice(0, most).map((item, index) => (
            <ListBoxItem
              key={index}
              id={index}
              className={styles.option}
              textValue={textOf(item)}
              onAction={() => onChoose(item)}
            >
              {render(item)}
            </ListBoxItem>
          ))}
          {found.length > most && <ListBoxLoadMoreItem onLoadMore={() => setSearch({ query, most: most + BATCH })} />}
        </ListBox>
      </Virtualizer>
      {found.length === 0 && <p className={styles.none}>Nothing matches.</p>}
    </Autocomplete>
  );
}
