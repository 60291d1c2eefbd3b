import type { ReactNode } from 'react';
import { clientInSection } from '../../content/guide/differences.ts';
import type { ClientInSection, Difference, Sighting } from '../../content/guide/differences.ts';
import { groupBy } from '../../core/base/group-by.ts';
import { capitalised, counted, listed } from '../../core/base/text/wording.ts';
import { isModelled } from '../../core/clients/profile.ts';
import type { ClientProfile } from '../../core/clients/profile.ts';
import { NAMED_CLIENTS } from '../../core/clients/profiles.ts';
import type { Evidence } from '../../core/report/types.ts';
import type { SectionId } from '../../core/spec/sections.ts';
import { EvidenceLink } from '../clients/EvidenceLink.tsx';
import { Message } from '../controls/Message.tsx';
import controls from '../controls/controls.module.css';
import styles from './guide.module.css';

export function RealClients({ id, sightings }: { id: SectionId; sightings: readonly Sighting[] }): ReactNode {
  const all = NAMED_CLIENTS.map((client) => ({ client, ...clientInSection(sightings, id, client.id) }));
  // Reading a client's source can show a difference, but cannot show that there is none.
  const isKnown = ({ client, tried, differences }: (typeof all)[number]): boolean =>
    isModelled(client) && (client.basis?.kind === 'ran' ? tried : differences.length) > 0;
  const known = all.filter(isKnown);
  const untested = all.filter((one) => !isKnown(one)).map(({ client }) => client.label);
  if (known.length === 0)
    return <p className={controls.dim}>Not tested: no run of a real client covers this section.</p>;
  return (
    <>
      <ul className={styles.rows}>
        {known.map((one) => (
          <Client key={`${id} ${one.client.id}`} {...one} />
        ))}
      </ul>
      <p className={controls.dim}>
        Not tested: {listed(untested)}. This compares which skills and servers a client lists. It also shows known cases
        where a client cannot start a server, although the specification does not promise that a server starts. Each
        difference comes from one test plugin, and may not apply to every case of its rule.
      </p>
    </>
  );
}

function Client({ client, tried, differences }: ClientInSection & { client: ClientProfile }): ReactNode {
  const { label, basis, isOutsider } = client;
  const name = (
    <strong>
      {label}{' '}
      <small>{basis?.kind === 'ran' ? `tested with ${basis.version}` : 'not run, based on its source code'}</small>
    </strong>
  );
  if (differences.length === 0)
    return (
      <li className={styles.line}>
        {name} <span className={controls.dim}>No difference in {counted(tried, 'test plugin')}</span>
      </li>
    );
  return (
    <li>
      <details>
        <summary className={styles.line}>
          {name} <span className={styles.count}>{counted(differences.length, 'difference')}</span>
        </summary>
        {isOutsider && <p className={controls.dim}>{label} does not claim to read this format.</p>}
        {Array.from(
          groupBy(differences, (one) => groupKey(client, one)),
          ([key, alike]) => (
            <Cases key={key} client={client} alike={alike} />
          ),
        )}
      </details>
    </li>
  );
}

function evidenceOf({ basis }: ClientProfile, { fixture, source }: Difference): Evidence | undefined {
  if (basis?.kind === 'ran') return { version: basis.version, fixture };
  return source === undefined ? undefined : { source };
}

/** Cases that differ only in their title are listed together, so that their reason and evidence appear once. */
function groupKey(client: ClientProfile, difference: Difference): string {
  const { expected, got, reason, isAllowed } = difference;
  return JSON.stringify([expected, got, reason, isAllowed, evidenceOf(client, difference)]);
}

function Cases({ client, alike }: { client: ClientProfile; alike: [Difference, ...Difference[]] }): ReactNode {
  const [difference] = alike;
  const { expected, got, reason, isAllowed } = difference;
  const evidence = evidenceOf(client, difference);
  return (
    <div className={styles.case}>
      {alike.map(
        ({ about }) =>
          about !== undefined && (
            <p key={about}>
              <b>
                <Message text={capitalised(about)} />
              </b>
            </p>
          ),
      )}
      <p>
        <Message text={reason} /> {isAllowed && 'The specification allows that.'}
      </p>
      <p className={styles.line}>
        <small>
          Specification: {expected.toLowerCase()}. {client.label}: {got.toLowerCase()}.
        </small>
        {evidence && <EvidenceLink evidence={evidence} />}
      </p>
    </div>
  );
}
