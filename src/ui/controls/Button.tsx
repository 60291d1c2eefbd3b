import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import controls from './controls.module.css';

export interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  tone?: 'plain' | 'primary' | 'danger' | 'quiet';
  small?: boolean;
  /** The name of a button that shows only its icon. */
  label?: string;
}

export function buttonClass(tone: ButtonProps['tone'] = 'plain', small = false): string {
  return clsx(styles.button, styles[tone], small && styles.small);
}

export function Button({ icon: Icon, tone, small, label, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(buttonClass(tone, small), !children && styles.iconOnly, className)}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** A button that looks like a link. */
export function LinkButton(props: ComponentProps<'button'>): ReactNode {
  return <button type="button" className={controls.link} {...props} />;
}
