import type { ReactNode } from 'react';
import { formatCount } from '../../core/base/text/wording.ts';
import { SAFE_LINK_LENGTH } from '../../state/features/share/sharing.ts';
import { WarningBox } from '../controls/Banner.tsx';

interface TooLongProps {
  /** Undefined when no link could be made at all. */
  hash: string | undefined;
  action: ReactNode;
  /** What the sender can do instead. */
  children: ReactNode;
}

export function TooLong({ hash, action, children }: TooLongProps): ReactNode {
  return (
    <WarningBox role="alert" actions={action}>
      {hash === undefined
        ? 'This is too large for a link.'
        : `Chat and mail tools may cut a link of over ${formatCount(SAFE_LINK_LENGTH)} characters.`}{' '}
      {children}
    </WarningBox>
  );
}
