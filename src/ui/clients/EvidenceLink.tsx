import type { ReactNode } from 'react';
import type { Evidence } from '../../core/report/types.ts';
import { pageLink } from '../controls/page-link.ts';
import controls from '../controls/controls.module.css';

export function EvidenceLink({ evidence }: { evidence: Evidence }): ReactNode {
  // The plugins of recorded prompts are too large for the page to have.
  if ('fixture' in evidence && evidence.fixture.startsWith('prompts/'))
    return <span className={controls.dim}>Seen in {evidence.version}</span>;
  return 'source' in evidence ? (
    <a className={controls.link} href={evidence.source} target="_blank" rel="noreferrer">
      See its source code
    </a>
  ) : (
    <a
      className={controls.link}
      title="See the test plugin that we ran this client on"
      {...pageLink(`#clients/${evidence.fixture}`)}
    >
      Seen in {evidence.version}
    </a>
  );
}
