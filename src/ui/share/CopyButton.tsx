import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import type { ButtonProps } from '../controls/Button.tsx';

interface CopyButtonProps extends ButtonProps {
  text: string;
  /** Called when the browser blocks the clipboard. */
  onBlocked: (text: string) => void;
}

export function CopyButton({ text, onBlocked, children, ...button }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState<string>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      onBlocked(text);
    }
  }
  return (
    <>
      <Button
        icon={copied === text ? Check : Copy}
        onClick={() => void copy()}
        onBlur={() => setCopied(undefined)}
        {...button}
      >
        {children}
      </Button>
      <span className="visually-hidden" aria-live="polite">
        {copied === text && 'Copied'}
      </span>
    </>
  );
}
