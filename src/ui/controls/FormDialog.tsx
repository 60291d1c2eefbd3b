import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { closeDialog } from '../../state/shell/dialog.ts';
import { messageOf } from '../../state/shell/feedback.ts';
import { Button } from './Button.tsx';
import { Message } from './Message.tsx';
import { Modal } from './Modal.tsx';
import { useOneAtATime } from './one-at-a-time.ts';
import styles from './controls.module.css';

interface FormDialogProps {
  title: string;
  label: string;
  help?: string;
  initial?: string;
  suggestions?: readonly string[];
  action: string;
  /** What it throws is shown at the field. */
  onSubmit: (value: string) => void | Promise<void>;
  onClose?: () => void;
  /** Further fields, below the name. */
  children?: ReactNode;
}

/** Asks for one name. */
export function FormDialog({
  title,
  label,
  help,
  initial = '',
  suggestions,
  action,
  onSubmit,
  onClose = closeDialog,
  children,
}: FormDialogProps): ReactNode {
  const [value, setValue] = useState(initial);
  const [fault, setFault] = useState<string>();
  const id = useId();
  const start = useOneAtATime();

  async function submit(): Promise<void> {
    try {
      await onSubmit(value.trim());
      onClose();
    } catch (error) {
      setFault(messageOf(error));
    }
  }

  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button tone="primary" type="submit" form={id}>
        {action}
      </Button>
    </>
  );
  return (
    <Modal title={title} onClose={onClose} actions={actions}>
      <form
        id={id}
        className={styles.stack}
        onSubmit={(event) => {
          event.preventDefault();
          start(submit);
        }}
      >
        <div className={styles.field}>
          <label htmlFor={`${id}-input`}>{label}</label>
          <input
            id={`${id}-input`}
            className={styles.input}
            value={value}
            list={suggestions && `${id}-list`}
            data-autofocus
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            aria-invalid={fault !== undefined}
            aria-describedby={`${id}-help`}
            onFocus={(event) => value === initial && event.target.select()}
            onChange={(event) => {
              setValue(event.target.value);
              setFault(undefined);
            }}
          />
          <datalist id={`${id}-list`}>
            {suggestions?.map((suggestion) => (
              <option key={suggestion}>{suggestion}</option>
            ))}
          </datalist>
          <p id={`${id}-help`} key={fault} role={fault === undefined ? undefined : 'alert'}>
            <Message text={fault ?? help ?? ''} />
          </p>
        </div>
        {children}
      </form>
    </Modal>
  );
}
