import type { LucideIcon } from 'lucide-react';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useDialog } from '../../state/shell/dialog.ts';
import { reportFailure } from '../../state/shell/feedback.ts';
import { Button } from './Button.tsx';
import type { ButtonProps } from './Button.tsx';
import { lazyLoad } from './lazy.tsx';

// React Aria's menus are large, and the first verdict does not need them.
export const MenuPopover = lazyLoad(async () => (await import('./MenuPopover.tsx')).MenuPopover);

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  detail?: string;
  /** Set on the items of a group that is a choice of one. */
  checked?: boolean;
  disabled?: boolean;
  run: () => void;
}

export interface MenuGroup {
  title?: string;
  items: MenuItem[];
}

interface MenuProps extends ButtonProps {
  /** Asked for when the menu opens. */
  groups: () => MenuGroup[] | Promise<MenuGroup[]>;
  name: string;
}

export function Menu({ groups, name, ...button }: MenuProps): ReactNode {
  const trigger = useRef<HTMLButtonElement>(null);
  const [shown, setShown] = useState<MenuGroup[]>();
  async function open(): Promise<void> {
    const [items] = await Promise.all([groups(), import('./MenuPopover.tsx')]);
    // While it loaded, the user may have gone on to a dialog, which an open menu would make inert.
    if (!document.querySelector('dialog[open]') && !useDialog.getState().dialog) setShown(items);
  }
  const start = (): void => void open().catch((error: unknown) => reportFailure('The menu cannot be shown', error));
  return (
    <>
      <Button
        ref={trigger}
        aria-haspopup="menu"
        aria-expanded={shown !== undefined}
        onClick={start}
        onKeyDown={(event) => event.key === 'ArrowDown' && start()}
        {...button}
      />
      {shown && <MenuPopover name={name} groups={shown} anchor={trigger} onClose={() => setShown(undefined)} />}
    </>
  );
}
