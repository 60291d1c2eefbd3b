import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Message } from '../controls/Message.tsx';
import controls from '../controls/controls.module.css';

interface PlaceholderProps {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}

export function Placeholder({ icon: Icon, title, text, children }: PlaceholderProps): ReactNode {
  return (
    <div className={controls.centred}>
      <Icon aria-hidden />
      <h3>{title}</h3>
      <p>
        <Message text={text} />
      </p>
      {children}
    </div>
  );
}
