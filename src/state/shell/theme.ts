import { create } from 'zustand';

export type Theme = 'light' | 'dark';

const KEY = 'agent-plugins-playground:theme';
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function systemTheme(): Theme {
  return systemIsDark.matches ? 'dark' : 'light';
}

export const useTheme = create<{ theme: Theme }>(() => ({ theme: systemTheme() }));

let chosen: Theme | undefined;

function apply(): void {
  const theme = chosen ?? systemTheme();
  document.documentElement.dataset.theme = theme;
  useTheme.setState({ theme });
}

/** Storage may be denied. The theme then lasts until the page is closed. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

export function savedTheme(): string | null | undefined {
  return withStorage((storage) => storage.getItem(KEY));
}

export function startTheme(wanted: string | null | undefined): void {
  chosen = wanted === 'light' || wanted === 'dark' ? wanted : undefined;
  systemIsDark.addEventListener('change', apply);
  apply();
}

/** Switching back to the system's theme goes back to following it. */
export function switchTheme(): void {
  const next = useTheme.getState().theme === 'dark' ? 'light' : 'dark';
  chosen = next === systemTheme() ? undefined : next;
  withStorage((storage) => (chosen ? storage.setItem(KEY, chosen) : storage.removeItem(KEY)));
  apply();
}
