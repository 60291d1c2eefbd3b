import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClientProfile } from '../../core/clients/profile.ts';
import { DECLARED_ON, findClient, FULL_CLIENT, GENERIC_CLIENTS, NAMED_CLIENTS } from '../../core/clients/profiles.ts';
import { READINGS } from '../../core/clients/readings.ts';
import type { Reading } from '../../core/clients/readings.ts';
import { setOptions, useWorkspace } from '../../state/session/workspace.ts';
import { Menu } from '../controls/Menu.tsx';
import type { MenuItem } from '../controls/Menu.tsx';
import styles from '../outcomes/ResultPane.module.css';

const READING_WORDS: Record<Reading, [label: string, detail: string]> = {
  spec: ['By the spec', 'skips what breaks it'],
  lenient: ['Lenient', 'loads all it can'],
  strict: ['Strict', 'skips unknown fields too'],
};

/** The client and the reading that the result is for. */
export function ClientMenu(): ReactNode {
  const { client: id, reading = 'spec' } = useWorkspace(({ options }) => options);
  const chosen = findClient(id) ?? FULL_CLIENT;
  const itemOf = (client: ClientProfile): MenuItem => ({
    label: client.label,
    checked: client === chosen,
    run: () => setOptions({ client: client.id }),
  });
  const readings = READINGS.map((one) => ({
    label: READING_WORDS[one][0],
    detail: READING_WORDS[one][1],
    checked: one === reading,
    run: () => setOptions({ reading: one }),
  }));
  const groups = [
    { title: 'How it reads skills', items: readings },
    { title: 'Kinds of client', items: GENERIC_CLIENTS.map(itemOf) },
    { title: `Clients, as declared on ${DECLARED_ON}`, items: NAMED_CLIENTS.map(itemOf) },
  ];
  const text = chosen.label + (reading === 'spec' ? '' : `, ${reading}`);
  return (
    <Menu
      name="Client"
      small
      className={styles.client}
      aria-label={`Client: ${text}`}
      title={text}
      groups={() => groups}
    >
      <span>{text}</span>
      <ChevronDown aria-hidden />
    </Menu>
  );
}
