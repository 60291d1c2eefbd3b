import { create } from 'zustand';
import { isEmbed } from './embed.ts';

export type Theme = 'light' | 'dark';

const KEY = 'agent-plugins-playground:theme';
// In a frame, this follows the `color-scheme` that the page around gives the frame.
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** Sent by the embedding page with `postMessage`. */
let hostTheme: Theme | undefined;

function themeNamed(name: unknown): Theme | undefined {
  return name === 'light' || name === 'dark' ? name : undefined;
}

function systemTheme(): Theme {
  return systemIsDark.matches ? 'dark' : 'light';
}

export const useTheme = create<{ theme: Theme }>(() => ({ theme: systemTheme() }));

let chosen: Theme | undefined;

function apply(): void {
  const theme = chosen ?? hostTheme ?? systemTheme();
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
  chosen = themeNamed(wanted);
  systemIsDark.addEventListener('change', apply);
  // It listens before the frame's `load`, which is when a page sends its first message. Any page may choose the colours.
  if (isEmbed)
    addEventListener('message', ({ source, data }: MessageEvent<unknown>) => {
      if (source !== parent || typeof data !== 'object' || !data || !('playgroundTheme' in data)) return;
      hostTheme = themeNamed(data.playgroundTheme);
      apply();
    });
  apply();
}

/** Switching back to the system's theme goes back to following it. */
export function switchTheme(): void {
  const next = useTheme.getState().theme === 'dark' ? 'light' : 'dark';
  chosen = next === systemTheme() ? undefined : next;
  withStorage((storage) => (chosen ? storage.setItem(KEY, chosen) : storage.removeItem(KEY)));
  apply();
}
