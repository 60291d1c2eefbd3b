import { Search } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './controls.module.css';

interface SearchFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  onChange: (text: string) => void;
}

export function SearchField({ label, onChange, ...rest }: SearchFieldProps): ReactNode {
  return (
    <div className={styles.search}>
      <Search aria-hidden />
      <input
        type="text"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </div>
  );
}

/** Every word of the query stands somewhere in the text. */
export function matches(query: string, text: string): boolean {
  const lower = text.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}
