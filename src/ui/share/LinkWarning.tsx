import type { ReactNode } from 'react';
import { asCode, listedUpTo, plural } from '../../core/base/text/wording.ts';
import { damageInWords } from '../../state/features/share/sharing.ts';
import type { LeftOut } from '../../state/features/share/sharing.ts';
import { WarningBox } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import type { Allowed } from './use-link.ts';

const MOST_NAMED = 3;

interface Props {
  choice: LeftOut;
  allowed: Allowed;
  onChange: (allowed: Allowed) => void;
}

/** What the link would break. It stands above the link, so that it is read before the link is copied. */
export function LinkWarning({ choice, allowed, onChange }: Props): ReactNode {
  const needed = choice.neededByExercise.filter((value) => !allowed.unmasked.includes(value));
  const text = [
    damageInWords(choice),
    needed.length > 0 && `It needs ${listedUpTo(needed.map(asCode), MOST_NAMED)}.`,
    choice.changesResult && 'The recipient will see a different result, because of what the link masks or leaves out.',
  ].filter(Boolean);
  const keep = needed.length > 0 && (
    <Button small onClick={() => onChange({ ...allowed, unmasked: [...allowed.unmasked, ...needed] })}>
      Keep {plural(needed.length, 'this value', 'these values')}
    </Button>
  );
  return (
    text.length > 0 && (
      <WarningBox role="alert" actions={keep}>
        <Message text={text.join(' ')} />
      </WarningBox>
    )
  );
}
