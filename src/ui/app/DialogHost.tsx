import type { ReactNode } from 'react';
import { useDialog } from '../../state/shell/dialog.ts';
import { lazyLoad } from '../controls/lazy.tsx';

const Dialogs = lazyLoad(async () => (await import('./Dialogs.tsx')).Dialogs);

export function DialogHost(): ReactNode {
  const dialog = useDialog((state) => state.dialog);
  return dialog && <Dialogs key={dialog.kind} dialog={dialog} />;
}
