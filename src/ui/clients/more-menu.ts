import { isModelled } from '../../core/clients/profile.ts';
import type { ClientProfile } from '../../core/clients/profile.ts';
import { DECLARED_ON, FULL_CLIENT, GENERIC_CLIENTS, NAMED_CLIENTS } from '../../core/clients/profiles.ts';
import { READINGS } from '../../core/clients/readings.ts';
import type { Reading } from '../../core/clients/readings.ts';
import { setOptions } from '../../state/session/workspace.ts';
import type { MenuGroup, MenuItem } from '../controls/Menu.tsx';
import { READING_LABELS } from './reading-labels.ts';

const READING_DETAILS: Record<Reading, string> = {
  spec: 'skips invalid skills',
  lenient: 'tolerates small errors',
  strict: 'an unknown field fails too',
};

export function moreGroups(chosen: ClientProfile, reading: Reading): MenuGroup[] {
  const itemOf = (client: ClientProfile): MenuItem => ({
    label: client === FULL_CLIENT ? 'Specification (supports everything)' : client.label,
    checked: client === chosen,
    run: () => setOptions({ client: client.id }),
  });
  const named = (kind: string): MenuItem[] => NAMED_CLIENTS.filter(({ basis }) => basis?.kind === kind).map(itemOf);
  return [
    { title: 'Not run: we read their source code', items: named('source') },
    { title: `Not run: they declared support on ${DECLARED_ON}`, items: named('declared') },
    { title: 'Generic clients', items: GENERIC_CLIENTS.map(itemOf) },
    {
      title: 'How strictly a generic client checks skills',
      items: READINGS.map((one) => ({
        label: READING_LABELS[one],
        detail: READING_DETAILS[one],
        checked: one === reading && !isModelled(chosen),
        run: () => setOptions({ reading: one, ...(isModelled(chosen) && { client: FULL_CLIENT.id }) }),
      })),
    },
  ];
}
