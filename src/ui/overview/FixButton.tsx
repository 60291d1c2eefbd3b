import type { ReactNode } from 'react';
import { counted, formatCount } from '../../core/base/text/wording.ts';
import { CHOICES } from '../../core/load/fixes/fix.ts';
import type { BulkFix, Cause } from '../../core/report/overview/causes.ts';
import { previewFixes } from '../../state/features/edit/editing.ts';
import { openFolder, toggleFold } from '../../state/features/overview/overview.ts';
import { Button } from '../controls/Button.tsx';
import { Menu } from '../controls/Menu.tsx';
import { Message } from '../controls/Message.tsx';
import { useOneAtATime } from '../controls/one-at-a-time.ts';
import { useIsUnfolded } from './Row.tsx';

const LONGEST_LABEL = 32;

/** If all the safe fixes have the same short label, the button uses it. */
function labelOf({ choice, labels }: BulkFix, places: number): string {
  if (choice) return CHOICES[choice];
  const [label = '', another] = new Set(labels);
  if (another === undefined && label.length <= LONGEST_LABEL) return label;
  return labels.length < places ? `Fix ${formatCount(labels.length)} of them` : `Fix ${places === 1 ? 'it' : 'them'}`;
}

export function FixButton({ cause: { rule, places, fixes }, foldId }: { cause: Cause; foldId: string }): ReactNode {
  const start = useOneAtATime();
  const isUnfolded = useIsUnfolded(foldId);
  const run = ({ roots, choice }: BulkFix): void => start(() => previewFixes(roots, { rule, choice }));
  const [first, second] = fixes;
  if (second) {
    const items = fixes.map((fix) => ({
      label: labelOf(fix, places.length).replaceAll('`', ''),
      detail: counted(fix.labels.length, 'place'),
      run: () => run(fix),
    }));
    return (
      <Menu small name="Fixes" groups={() => [{ items }]}>
        Choose a fix…
      </Menu>
    );
  }
  if (first)
    return (
      <Button small onClick={() => run(first)}>
        <span>
          <Message text={`${labelOf(first, places.length)}…`} />
        </span>
      </Button>
    );
  // There is no fix for many places at once, so the button leads to each place.
  const [only, another] = places;
  if (only && !another)
    return (
      <Button
        small
        onClick={() => openFolder(only.root, { place: only.problem.location, client: only.problem.client })}
      >
        Go to the problem
      </Button>
    );
  return (
    <Button small data-repeats onClick={() => toggleFold(foldId)}>
      {isUnfolded ? 'Hide' : 'Show'} the files
    </Button>
  );
}
