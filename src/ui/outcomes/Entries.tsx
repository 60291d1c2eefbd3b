import { ChevronRight, WandSparkles } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { formatCount, plural } from '../../core/base/text/wording.ts';
import { CHOICES } from '../../core/load/fixes/fix.ts';
import { causeOf } from '../../core/report/outcomes.ts';
import type { Mark } from '../../core/report/places.ts';
import type { Outcome } from '../../core/report/types.ts';
import { previewFixAll } from '../../state/features/edit/editing.ts';
import { canBeMadeIn, useWorkspace } from '../../state/session/workspace.ts';
import { embedOptions, isEmbed } from '../../state/shell/embed.ts';
import { useView } from '../../state/shell/view.ts';
import { Button } from '../controls/Button.tsx';
import { LongList } from '../controls/LongList.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import { matches, SearchField } from '../controls/SearchField.tsx';
import { EntryRow } from './EntryRow.tsx';
import { groupEntries } from './groups.ts';
import type { Group } from './groups.ts';
import { focusHeadingAbove } from './selection.ts';
import styles from './boxes.module.css';

const MOST_UNGROUPED = 12;
const MOST_OPEN_SERVERS = 3;
const SHARES: Mark[] = ['loaded', 'warning', 'failed', 'unknown', 'unreached', 'ignored'];

interface EntriesProps {
  entries: readonly Outcome[];
  noun: string;
  pluginName: string;
}

export function Entries(props: EntriesProps): ReactNode {
  const { entries, pluginName } = props;
  if (entries.length > MOST_UNGROUPED) return <ManyEntries {...props} />;
  return entries.map((entry) => (
    <EntryRow
      key={entry.id}
      entry={entry}
      pluginName={pluginName}
      startsOpen={!isEmbed && entries.length <= MOST_OPEN_SERVERS}
    />
  ));
}

function ManyEntries({ entries, noun, pluginName }: EntriesProps): ReactNode {
  const [query, setQuery] = useState('');
  const found = query.trim() === '' ? undefined : entries.filter((entry) => matches(query, entry.name));
  const groups = useMemo(() => groupEntries(entries), [entries]);
  return (
    <>
      <div className={styles.overview}>
        <div className={styles.proportions} aria-hidden>
          {groups
            .toSorted((a, b) => SHARES.indexOf(a.mark) - SHARES.indexOf(b.mark))
            .map(({ key, mark, entries: { length } }) => (
              <span key={key} data-share={mark} style={{ flexGrow: length }} />
            ))}
        </div>
        <SearchField label={`Filter ${formatCount(entries.length)} ${noun}`} value={query} onChange={setQuery} />
      </div>
      {found?.length === 0 && <p className={styles.nothing}>No name matches the filter.</p>}
      {found ? (
        <Rows entries={found} pluginName={pluginName} />
      ) : (
        groups.map((group) => <GroupRows key={group.key} group={group} pluginName={pluginName} />)
      )}
    </>
  );
}

/** A folded group still shows the entry that the cursor is in, so typing never opens or closes a long list. */
function GroupRows({ group: { mark, words, entries }, pluginName }: { group: Group; pluginName: string }): ReactNode {
  const held = useView(({ selected }) => entries.find(({ id }) => id === selected));
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={styles.group}
        data-mark={mark}
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        <MarkIcon mark={mark} />
        <strong>{formatCount(entries.length)}</strong>
        <span>
          <Message text={plural(entries.length, words.replace(/^load\b/, 'loads'), words)} />
        </span>
        <ChevronRight aria-hidden />
      </button>
      {(isOpen || held) && entries.length > 1 && !embedOptions.readOnly && <GroupFixes entries={entries} />}
      {isOpen ? (
        <Rows entries={entries} pluginName={pluginName} brief />
      ) : (
        held && <EntryRow entry={held} pluginName={pluginName} />
      )}
    </>
  );
}

function Rows({ entries, pluginName, brief = false }: Omit<EntriesProps, 'noun'> & { brief?: boolean }): ReactNode {
  const current = useView(({ selected }) => entries.findIndex(({ id }) => id === selected));
  const render = (entry: Outcome): ReactNode => (
    <EntryRow entry={entry} pluginName={pluginName} brief={brief && entries.length > 3} />
  );
  return <LongList items={entries} keyOf={({ id }) => id} render={render} current={current} />;
}

/** A repair that needs a choice can be chosen once for the whole group. */
function GroupFixes({ entries }: { entries: readonly Outcome[] }): ReactNode {
  const choices = new Set(
    entries.flatMap(
      (entry) =>
        (causeOf(entry) ?? entry.findings.find(({ severity }) => severity === 'warning'))?.fixes?.flatMap((fix) =>
          fix.choice && canBeMadeIn(useWorkspace.getState(), fix) ? fix.choice : [],
        ) ?? [],
    ),
  );
  return (
    choices.size > 0 && (
      <div className={styles.groupFixes}>
        {[...choices].map((choice) => (
          <Button
            key={choice}
            small
            icon={WandSparkles}
            onClick={({ currentTarget }) => {
              focusHeadingAbove(currentTarget);
              void previewFixAll(choice);
            }}
          >
            {CHOICES[choice]}…
          </Button>
        ))}
      </div>
    )
  );
}
