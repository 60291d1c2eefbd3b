import type { ReactNode } from 'react';
import { goToRepository } from '../../state/features/github/asking.ts';
import { FormDialog } from '../controls/FormDialog.tsx';
import controls from '../controls/controls.module.css';

export function OpenGitHubDialog({ address }: { address?: string }): ReactNode {
  return (
    <FormDialog
      title="Open from GitHub"
      label="Address"
      help="A public repository, or a branch, folder or file in one. `owner/repository` is enough."
      initial={address}
      action="Open"
      onSubmit={goToRepository}
    >
      <p className={controls.dim}>
        Your browser asks GitHub for the repository’s files, without a login. Your edits and your other plugins are
        never sent.
      </p>
    </FormDialog>
  );
}
