import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './controls.module.css';

interface SearchFieldProps {
  label: string;
  value: string;
  onChange: (text: string) => void;
}

export function SearchField({ label, value, onChange }: SearchFieldProps): ReactNode {
  return (
    <SearchFrame>
      <input
        type="text"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </SearchFrame>
  );
}

/** The look of a search field, around an input. */
export function SearchFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.search}>
      <Search aria-hidden />
      {children}
    </div>
  );
}

/** True if the text contains every word of the query. */
export function matches(query: string, text: string): boolean {
  const lower = text.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}
