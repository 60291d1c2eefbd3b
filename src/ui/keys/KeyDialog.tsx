import { useState } from 'react';
import type { ReactNode } from 'react';
import { code } from '../../core/masking/quoting.ts';
import { hasLoss } from '../../core/report/effect-words.ts';
import type { KeyRequest } from '../../core/tools/keys/add-key.ts';
import { applyFromTop } from '../../state/features/edit/applying.ts';
import { previewKey } from '../../state/features/edit/keys.ts';
import type { Keyed } from '../../state/features/edit/keys.ts';
import { closeDialog } from '../../state/shell/dialog.ts';
import { DiffView } from '../changes/DiffView.tsx';
import { Effects } from '../changes/Effects.tsx';
import { Button } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { Modal } from '../controls/Modal.tsx';
import { useWork } from '../controls/work.ts';
import { WorkStatus } from '../controls/WorkStatus.tsx';
import { Caution } from '../convert/Caution.tsx';
import { Field } from '../marketplace/Field.tsx';
import { KeyOutcomes } from './KeyOutcomes.tsx';
import changes from '../changes/changes.module.css';
import controls from '../controls/controls.module.css';
import styles from '../marketplace/marketplace.module.css';

const TITLE = 'Use a key from the user';
const TYPING_PAUSE_MS = 300;

const FIELDS = [
  { id: 'variable', label: 'Environment variable', help: 'Its name, such as `ACME_API_KEY`. Never the key itself.' },
  { id: 'header', label: 'Header', help: 'Where the server expects the key, such as `Authorization` or `X-Api-Key`.' },
] as const;

export function KeyDialog({ server }: { server: string }): ReactNode {
  const [request, setRequest] = useState<KeyRequest>({ server });
  const work = useWork(request, previewKey, TYPING_PAUSE_MS);
  const { result, isCurrent } = work;
  const ready = result && isCurrent && result.edits.length > 0 ? result : undefined;
  const actions = (
    <>
      {result && !isCurrent && <progress aria-label="Working out the changes" />}
      <Button onClick={closeDialog}>Cancel</Button>
      <Button tone="primary" disabled={!ready} onClick={() => ready && applyFromTop(ready.about, TITLE, ready.edits)}>
        Apply{result && hasLoss(result.plugins) && ' anyway'}
      </Button>
    </>
  );
  return (
    <Modal title={TITLE} size="large" actions={actions}>
      <p className={controls.dim}>
        <Message
          text={`Each user keeps their own key for ${code(server)} in an environment variable, and the plugin has only its name.`}
        />
      </p>
      <WorkStatus work={work} subject="the changes" />
      {result && (
        <div className={controls.stack} aria-busy={!isCurrent}>
          <div className={styles.fields}>
            {FIELDS.map(({ id, ...field }) => {
              const value = request[id] ?? result.key[id];
              return (
                value !== undefined && (
                  <Field
                    key={id}
                    {...field}
                    value={value}
                    fault={result.key[id] === '' && !request[id] ? undefined : result.faults[id]}
                    onChange={(text) => setRequest({ ...request, [id]: text.trim() })}
                  />
                )
              );
            })}
          </div>
          {result.clients.length > 0 && <Details preview={result} />}
        </div>
      )}
    </Modal>
  );
}

function Details({ preview: { plugins, clients, cautions, diffs } }: { preview: Keyed }): ReactNode {
  return (
    <>
      {cautions.map((text) => (
        <Caution key={text} text={text} />
      ))}
      <Effects plugins={plugins} />
      <KeyOutcomes clients={clients} />
      <h3 className={changes.heading}>
        {diffs.length > 0 ? 'Files' : 'The files already have all that can be written'}
      </h3>
      <DiffView diffs={diffs} />
    </>
  );
}
