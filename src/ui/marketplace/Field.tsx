import { useId } from 'react';
import type { ReactNode } from 'react';
import { Message } from '../controls/Message.tsx';
import controls from '../controls/controls.module.css';

interface FieldProps {
  label: string;
  value: string;
  help: string;
  /** Shown in place of the help. */
  fault: string | undefined;
  onChange: (value: string) => void;
}

export function Field({ label, value, help, fault, onChange }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={controls.field}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className={controls.input}
        value={value}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}-help`}
        onChange={(event) => onChange(event.target.value)}
      />
      <p id={`${id}-help`} key={fault} role={fault === undefined ? undefined : 'alert'}>
        <Message text={fault ?? help} />
      </p>
    </div>
  );
}
