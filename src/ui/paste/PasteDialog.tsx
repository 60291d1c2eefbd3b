import { clsx } from 'clsx';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { lossInWords } from '../../core/report/effect-words.ts';
import { serverTemplate } from '../../core/tools/assist/templates.ts';
import type { PasteRequest, ServerAnswers } from '../../core/tools/paste/paste.ts';
import { applyPaste, previewPaste } from '../../state/features/edit/pasting.ts';
import { closeDialog } from '../../state/shell/dialog.ts';
import { DiffView } from '../changes/DiffView.tsx';
import { Effects } from '../changes/Effects.tsx';
import { ItemList } from '../changes/ItemList.tsx';
import { Button, LinkButton } from '../controls/Button.tsx';
import { Checkbox } from '../controls/Checkbox.tsx';
import { Fold } from '../controls/Fold.tsx';
import { Message } from '../controls/Message.tsx';
import { Modal } from '../controls/Modal.tsx';
import { useWork } from '../controls/work.ts';
import { Caution } from '../convert/Caution.tsx';
import { PastedServer } from './PastedServer.tsx';
import controls from '../controls/controls.module.css';
import styles from './paste.module.css';

const TYPING_PAUSE_MS = 300;
const HELP =
  'A URL, a command line, a `claude mcp add` or `codex mcp add` line, or any client’s JSON or TOML. A key in it is left out.';

interface PasteDialogProps {
  text?: string;
  pasteAsText?: (text: string) => void;
}

export function PasteDialog({ text = '', pasteAsText }: PasteDialogProps): ReactNode {
  const id = useId();
  const [request, setRequest] = useState<PasteRequest>({ text });
  const [showsFiles, setShowsFiles] = useState(false);
  const { result, isCurrent, failure } = useWork(request, previewPaste, TYPING_PAUSE_MS);
  const ready = result && isCurrent && result.edits.length > 0 ? result : undefined;
  const isEmpty = request.text.trim() === '';
  const loss = lossInWords(result?.plugins.flatMap(({ effects }) => effects) ?? []);
  const offersLess = request.skipsRecipe !== undefined || (loss && result?.servers.some(({ keys }) => keys.length > 0));
  function answer(index: number, answers: ServerAnswers): void {
    setRequest({ ...request, answers: { ...request.answers, [index]: answers } });
  }
  const example = (type: 'stdio' | 'streamable-http'): void =>
    setRequest({ text: JSON.stringify(serverTemplate(type)) });

  const actions = (
    <>
      {!isCurrent && !isEmpty && <progress aria-label="Reading the text" />}
      {pasteAsText && (
        <Button
          onClick={() => {
            closeDialog();
            pasteAsText(request.text);
          }}
        >
          Paste as it is
        </Button>
      )}
      <Button onClick={closeDialog}>Cancel</Button>
      <Button tone="primary" type="submit" form={id} disabled={!ready}>
        Add{loss && ' anyway'}
      </Button>
    </>
  );
  return (
    <Modal title="Add MCP server" size="medium" actions={actions}>
      <form
        id={id}
        className={controls.stack}
        onSubmit={(event) => {
          event.preventDefault();
          if (ready) void applyPaste(ready);
        }}
      >
        <div className={controls.field}>
          <label htmlFor={`${id}-text`}>
            {pasteAsText ? 'Pasted text, which is not in the file yet' : 'Paste what the server’s page gives'}
          </label>
          <textarea
            id={`${id}-text`}
            className={clsx(controls.input, styles.text)}
            value={request.text}
            data-autofocus
            autoComplete="off"
            autoCapitalize="off"
            autoCorrect="off"
            spellCheck={false}
            aria-invalid={failure !== undefined}
            aria-describedby={`${id}-help`}
            onChange={({ target }) => setRequest({ text: target.value })}
          />
          <p id={`${id}-help`} key={failure?.text} role={failure && 'alert'}>
            <Message text={failure?.text ?? HELP} />
          </p>
          {isEmpty && (
            <p>
              Nothing to paste? Start from an example:{' '}
              <LinkButton onClick={() => example('stdio')}>a local server</LinkButton> or{' '}
              <LinkButton onClick={() => example('streamable-http')}>a remote server</LinkButton>
            </p>
          )}
        </div>
        {result && (
          <div className={controls.stack} aria-busy={!isCurrent} data-preview>
            {loss && <Caution text={`After this change, ${loss}`} />}
            {offersLess && (
              <Checkbox
                checked={request.skipsRecipe ?? false}
                onChange={(skipsRecipe) => setRequest({ ...request, skipsRecipe })}
              >
                Do not add the files that pass the key on to Codex and Claude Code
              </Checkbox>
            )}
            {result.servers.map((server, index) => (
              <PastedServer
                key={index}
                server={server}
                answers={request.answers?.[index] ?? {}}
                onChange={(answers) => answer(index, answers)}
              />
            ))}
            <ItemList title="Left out" mark="warning" items={result.leftOut} />
            {result.diffs.length > 0 && (
              <>
                <Effects plugins={result.plugins} />
                <div>
                  <Fold isOpen={showsFiles} onToggle={() => setShowsFiles(!showsFiles)}>
                    {result.diffs.length === 1 ? '1 file changes' : `${result.diffs.length} files change`}
                  </Fold>
                </div>
                {showsFiles && <DiffView diffs={result.diffs} />}
              </>
            )}
          </div>
        )}
      </form>
    </Modal>
  );
}
