import type { ReactNode } from 'react';
import { Message } from '../controls/Message.tsx';
import work from '../controls/WorkStatus.module.css';

export function LinkStatus({ failure }: { failure: string | undefined }): ReactNode {
  if (failure === undefined) {
    return (
      <label className={work.status}>
        Making the link…
        <progress />
      </label>
    );
  }
  return (
    <p role="alert">
      <Message text={failure} />
    </p>
  );
}
