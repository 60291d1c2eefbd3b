import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClientProfile } from '../../core/clients/profile.ts';
import { FULL_CLIENT } from '../../core/clients/profiles.ts';
import type { Reading } from '../../core/clients/readings.ts';
import { Menu } from '../controls/Menu.tsx';
import { READING_LABELS } from './reading-labels.ts';
import styles from './Strip.module.css';

interface MoreClientsProps {
  chosen: ClientProfile;
  reading: Reading;
  /** The chosen client or reading has no tile, so this button shows it. */
  isCurrent: boolean;
}

/** The clients that were not run, the generic profiles and the readings. */
export function MoreClients({ chosen, reading, isCurrent }: MoreClientsProps): ReactNode {
  const words = [chosen !== FULL_CLIENT && chosen.label, reading !== 'spec' && READING_LABELS[reading]];
  const choice = isCurrent ? words.filter(Boolean).join(', ') : '';
  return (
    <Menu
      name="More clients"
      className={styles.more}
      aria-label={choice ? `More clients: ${choice}` : 'More clients'}
      data-current={isCurrent || undefined}
      title={choice || undefined}
      groups={async () => (await import('./more-menu.ts')).moreGroups(chosen, reading)}
    >
      <span>{choice || 'More'}</span>
      <ChevronDown aria-hidden />
    </Menu>
  );
}
