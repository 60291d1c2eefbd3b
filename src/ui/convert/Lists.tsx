import { useState } from 'react';
import type { ReactNode } from 'react';
import { asCode, counted, plural } from '../../core/base/text/wording.ts';
import { findingsIn } from '../../core/report/outcomes.ts';
import type { Mark } from '../../core/report/places.ts';
import type { PluginPlan } from '../../core/tools/everywhere/everywhere.ts';
import type { Item } from '../../core/tools/item.ts';
import type { Converted } from '../../state/features/edit/converting.ts';
import { DiffView } from '../changes/DiffView.tsx';
import { ItemList } from '../changes/ItemList.tsx';
import { LeftOutMoves } from '../changes/LeftOutMoves.tsx';
import { Fold } from '../controls/Fold.tsx';
import { Caution } from './Caution.tsx';
import { NotCarriedList } from './NotCarried.tsx';

function errorsIn({ after }: PluginPlan): Item[] {
  return findingsIn(after.outcome).flatMap(({ severity, path, message, hint }) =>
    severity === 'error' ? { subject: asCode(path), why: message, todo: hint } : [],
  );
}

/** What the conversion does and leaves undone. Of many plugins, only those that are not held, and every list starts folded. */
export function Lists({ plugins }: Pick<Converted, 'plugins'>): ReactNode {
  const isMany = plugins.length > 1;
  const shown = plugins.filter(({ isHeld }) => !isMany || !isHeld);
  // The questions above say the same.
  const isAsking = shown.some(({ isHeld }) => isHeld);
  const all = (itemsOf: (plugin: PluginPlan) => Item[]): Item[] =>
    shown.flatMap((plugin) =>
      itemsOf(plugin).map((item) => (isMany ? { ...item, subject: `${asCode(plugin.name)}: ${item.subject}` } : item)),
    );
  const list = (title: string, mark: Mark, itemsOf: (plugin: PluginPlan) => Item[], isOpen = false): ReactNode => (
    <ItemList title={title} mark={mark} items={all(itemsOf)} isOpen={isOpen && !isMany} />
  );
  const cautions = shown.flatMap((plugin) => plugin.cautions.map((why) => ({ subject: asCode(plugin.name), why })));
  return (
    <>
      {isMany ? (
        <ItemList title="Cautions" mark="warning" items={cautions} isOpen={false} />
      ) : (
        cautions.map(({ why }) => <Caution key={why} text={why} />)
      )}
      {list('Kept working', 'loaded', ({ changed }) => changed.filter(({ isKept }) => isKept), true)}
      {list('Still does not work everywhere', 'failed', ({ remaining }) => remaining, !isAsking)}
      {list('Errors that remain', 'failed', errorsIn, true)}
      <NotCarriedList items={all(({ lost }) => lost)} isOpen={!isMany} />
      <LeftOutMoves leftOut={shown.flatMap(({ leftOut }) => leftOut)} />
      {list('Changed', 'warning', ({ changed }) => changed.filter(({ isKept }) => !isKept))}
      {list('Fixed', 'loaded', ({ applied }) =>
        applied.map(({ label, path }) => ({ subject: asCode(path), why: label })),
      )}
      {list('Carried over', 'loaded', ({ carried }) => carried)}
    </>
  );
}

export function Files({ diffs }: Pick<Converted, 'diffs'>): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const count = diffs.reduce((sum, { symlinks = 1 }) => sum + symlinks, 0);
  return (
    count > 0 && (
      <>
        <Fold isOpen={isOpen} onToggle={() => setIsOpen(!isOpen)}>
          {counted(count, 'file')} {plural(count, 'changes', 'change')}
        </Fold>
        {isOpen && <DiffView diffs={diffs} />}
      </>
    )
  );
}
