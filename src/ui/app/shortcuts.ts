import { useEffect } from 'react';
import { stepHistory } from '../../state/session/viewing.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import { isEmbed } from '../../state/shell/embed.ts';

export function historyKey(
  event: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>,
): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const key = event.key.toLowerCase();
  return key === 'z' ? (event.shiftKey ? 'redo' : 'undo') : key === 'y' ? 'redo' : undefined;
}

interface Shortcuts {
  step: typeof stepHistory;
  goesToFiles: boolean;
}

const IN_A_PLUGIN: Shortcuts = { step: stepHistory, goesToFiles: !isEmbed };

function onKeyDown(event: KeyboardEvent, { step, goesToFiles }: Shortcuts): void {
  if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
  // A text field has an undo of its own, and the editors bind these keys themselves.
  const direction =
    event.target instanceof Element && event.target.matches(':read-write') ? undefined : historyKey(event);
  if (direction) step(direction);
  else if (goesToFiles && (event.ctrlKey || event.metaKey) && event.key === 'p') openDialog({ kind: 'go-to-file' });
  else return;
  event.preventDefault();
}

export function useShortcuts(shortcuts = IN_A_PLUGIN): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event, shortcuts);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [shortcuts]);
}
