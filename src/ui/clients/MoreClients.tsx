import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { isModelled } from '../../core/clients/profile.ts';
import type { ClientProfile } from '../../core/clients/profile.ts';
import { DECLARED_ON, FULL_CLIENT, GENERIC_CLIENTS, NAMED_CLIENTS } from '../../core/clients/profiles.ts';
import { READINGS } from '../../core/clients/readings.ts';
import type { Reading } from '../../core/clients/readings.ts';
import { setOptions } from '../../state/session/workspace.ts';
import { Menu } from '../controls/Menu.tsx';
import type { MenuGroup, MenuItem } from '../controls/Menu.tsx';
import styles from './Strip.module.css';

const READING_WORDS: Record<Reading, [label: string, detail: string]> = {
  spec: ['By the spec', 'skips what breaks it'],
  lenient: ['Lenient', 'loads all it can'],
  strict: ['Strict', 'skips unknown fields too'],
};

interface MoreClientsProps {
  chosen: ClientProfile;
  reading: Reading;
  /** No tile stands for the choice. */
  isCurrent: boolean;
}

/** The clients that were not run, the generic profiles and the readings. */
export function MoreClients({ chosen, reading, isCurrent }: MoreClientsProps): ReactNode {
  const itemOf = (client: ClientProfile): MenuItem => ({
    label: client === FULL_CLIENT ? 'Full client' : client.label,
    checked: client === chosen,
    run: () => setOptions({ client: client.id }),
  });
  const named = (kind: string): MenuItem[] => NAMED_CLIENTS.filter(({ basis }) => basis?.kind === kind).map(itemOf);
  const groups = (): MenuGroup[] => [
    { title: 'Read from source, not run', items: named('source') },
    { title: `Only declared support, on ${DECLARED_ON}`, items: named('declared') },
    { title: 'Generic clients', items: GENERIC_CLIENTS.map(itemOf) },
    {
      title: 'How a generic client reads skills',
      items: READINGS.map((one) => ({
        label: READING_WORDS[one][0],
        detail: READING_WORDS[one][1],
        checked: one === reading && !isModelled(chosen),
        run: () => setOptions({ reading: one, ...(isModelled(chosen) && { client: FULL_CLIENT.id }) }),
      })),
    },
  ];
  const words = [chosen !== FULL_CLIENT && chosen.label, reading !== 'spec' && READING_WORDS[reading][0]];
  const choice = isCurrent ? words.filter(Boolean).join(', ') : '';
  return (
    <Menu
      name="More clients"
      className={styles.more}
      aria-label={choice ? `More clients: ${choice}` : 'More clients'}
      data-current={isCurrent || undefined}
      title={choice || undefined}
      groups={groups}
    >
      <span>{choice || 'More'}</span>
      <ChevronDown aria-hidden />
    </Menu>
  );
}
