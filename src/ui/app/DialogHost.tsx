import type { ReactNode } from 'react';
import { useDialog } from '../../state/shell/dialog.ts';
import { later } from '../controls/later.tsx';

const Dialogs = later(async () => (await import('./Dialogs.tsx')).Dialogs);

export function DialogHost(): ReactNode {
  const dialog = useDialog((state) => state.dialog);
  return dialog && <Dialogs key={dialog.kind} dialog={dialog} />;
}
