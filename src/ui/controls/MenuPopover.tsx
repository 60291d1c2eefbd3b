import { Check } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { Header, Menu, MenuItem, MenuSection, Popover } from 'react-aria-components';
import type { MenuGroup } from './Menu.tsx';
import styles from './MenuPopover.module.css';

interface MenuPopoverProps {
  name: string;
  groups: MenuGroup[];
  anchor: RefObject<HTMLElement | null>;
  onClose: () => void;
}

export function MenuPopover({ name, groups, anchor, onClose }: MenuPopoverProps): ReactNode {
  function choose(run: () => void): void {
    onClose();
    // Focus goes back to the button first, so that a dialog can return it there in turn.
    requestAnimationFrame(() => requestAnimationFrame(run));
  }
  return (
    <Popover
      className={styles.popover}
      aria-label={name}
      triggerRef={anchor}
      isOpen
      onOpenChange={onClose}
      placement="bottom start"
      offset={4}
    >
      {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- a menu that the user opened takes the focus */}
      <Menu className={styles.menu} aria-label={name} autoFocus="first" shouldFocusWrap>
        {groups.map(({ title, items }, group) => (
          <MenuSection
            key={group}
            className={styles.group}
            selectionMode={items.some(({ checked }) => checked !== undefined) ? 'single' : 'none'}
            selectedKeys={items.flatMap(({ checked }, index) => (checked ? [`${group}.${index}`] : []))}
          >
            {title && <Header className={styles.title}>{title}</Header>}
            {items.map(({ label, icon: Icon, detail, checked, disabled, run }, index) => (
              <MenuItem
                key={index}
                id={`${group}.${index}`}
                className={styles.item}
                textValue={label}
                isDisabled={disabled}
                onAction={() => choose(run)}
              >
                {checked !== undefined && <Check aria-hidden className={checked ? undefined : styles.unchecked} />}
                {Icon && <Icon aria-hidden />}
                <span className={styles.label}>{label}</span>
                {detail && <span className={styles.detail}>{detail}</span>}
              </MenuItem>
            ))}
          </MenuSection>
        ))}
      </Menu>
    </Popover>
  );
}
