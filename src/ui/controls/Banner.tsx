import type { LucideIcon } from 'lucide-react';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Banner.module.css';
import controls from './controls.module.css';

interface BannerProps {
  tone?: 'info' | 'warning';
  icon?: LucideIcon;
  actions?: ReactNode;
  children: ReactNode;
}

/** A persistent message across a pane. */
export function Banner({ tone = 'info', icon: Icon, actions, children }: BannerProps): ReactNode {
  return (
    <div className={styles.banner} data-tone={tone}>
      <p className={controls.iconLine}>
        {Icon && <Icon aria-hidden />}
        <span>{children}</span>
      </p>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

/** A warning inside a dialog. */
export function WarningBox({
  role,
  ...props
}: Pick<BannerProps, 'actions' | 'children'> & { role?: 'alert' }): ReactNode {
  return (
    <div className={styles.box} role={role}>
      <Banner tone="warning" icon={TriangleAlert} {...props} />
    </div>
  );
}
