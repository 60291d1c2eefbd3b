import type { ReactNode } from 'react';
import { hasMarketplace } from '../../state/features/edit/marketplace.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import { Button } from '../controls/Button.tsx';

export function useMarketplaceTitle(): string {
  return useWorkspace(hasMarketplace) ? 'Repair the marketplace' : 'Add a marketplace';
}

export function MarketplaceButton(): ReactNode {
  const title = useMarketplaceTitle();
  return (
    <Button
      small
      onClick={({ currentTarget }) => {
        // The button disappears once everything installs, so the dialog must return the focus to the next button.
        if (currentTarget.nextElementSibling instanceof HTMLElement) currentTarget.nextElementSibling.focus();
        openDialog({ kind: 'marketplace' });
      }}
    >
      {title}…
    </Button>
  );
}
