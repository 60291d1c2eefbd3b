import type { ReactNode } from 'react';
import { applyFor } from '../../state/features/edit/applying.ts';
import { closeDialog } from '../../state/shell/dialog.ts';
import type { Dialog } from '../../state/shell/dialog.ts';
import { embedOptions } from '../../state/shell/embed.ts';
import { Button } from '../controls/Button.tsx';
import { Modal } from '../controls/Modal.tsx';
import { DiffView } from './DiffView.tsx';
import controls from '../controls/controls.module.css';

export function SolutionDialog({ preview, about }: Extract<Dialog, { kind: 'solution' }>): ReactNode {
  const actions = (
    <>
      {!embedOptions.readOnly && (
        <Button onClick={() => applyFor(about, 'the solution', preview.edits)}>Apply it</Button>
      )}
      <Button tone="primary" data-autofocus onClick={closeDialog}>
        Keep my attempt
      </Button>
    </>
  );
  return (
    <Modal title="One solution" size="large" actions={actions}>
      <p className={controls.dim}>
        This is how the solution differs from your files.{' '}
        {!embedOptions.readOnly && 'If you apply it, Undo brings your attempt back.'}
      </p>
      <DiffView diffs={preview.diffs} />
    </Modal>
  );
}
