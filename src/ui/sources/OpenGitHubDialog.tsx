import type { ReactNode } from 'react';
import { goToRepository } from '../../state/features/github/asking.ts';
import { FormDialog } from '../controls/FormDialog.tsx';
import controls from '../controls/controls.module.css';

export function OpenGitHubDialog({ address }: { address?: string }): ReactNode {
  return (
    <FormDialog
      title="Open from GitHub"
      label="Address"
      help="The URL of a public repository, or of a branch, folder or file in it. You can also type `owner/repository`."
      initial={address}
      action="Open"
      onSubmit={goToRepository}
    >
      <p className={controls.dim}>
        Your browser downloads the repository’s files from GitHub, without logging in. Your edits and your other plugins
        are never sent.
      </p>
    </FormDialog>
  );
}
