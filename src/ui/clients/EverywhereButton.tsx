import type { ReactNode } from 'react';
import { openDialog } from '../../state/shell/dialog.ts';
import { Button } from '../controls/Button.tsx';

/** With `onlyConverts`, no client loses anything, so only the format is left to change. */
export function EverywhereButton({ tone, onlyConverts }: { tone?: 'primary'; onlyConverts?: boolean }): ReactNode {
  return (
    <Button
      small
      tone={tone}
      onClick={({ currentTarget }) => {
        // The button disappears once everything loads, so the dialog must return the focus to something that stays.
        const stays = currentTarget.nextElementSibling ?? document.querySelector('[data-verdict]');
        if (stays instanceof HTMLElement) stays.focus();
        openDialog({ kind: onlyConverts ? 'convert' : 'everywhere' });
      }}
    >
      {onlyConverts ? 'Convert…' : 'Make it load everywhere…'}
    </Button>
  );
}
