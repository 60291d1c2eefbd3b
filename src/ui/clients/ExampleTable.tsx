import type { ReactNode } from 'react';
import type { Matrix } from '../../core/report/matrix.ts';
import type { Finding } from '../../core/report/types.ts';
import { Message } from '../controls/Message.tsx';
import { EvidenceLink } from './EvidenceLink.tsx';
import { MatrixTable } from './MatrixTable.tsx';

/** It is about an example and not the open plugin, so it has no fixes and no places. */
export function ExampleFinding({ finding: { message, evidence } }: { finding: Finding }): ReactNode {
  return (
    <p>
      <Message text={message} /> {evidence && 'source' in evidence && <EvidenceLink evidence={evidence} />}
    </p>
  );
}

export function ExampleTable({ matrix }: { matrix: Matrix }): ReactNode {
  return <MatrixTable matrix={matrix} render={(finding) => <ExampleFinding finding={finding} />} />;
}
