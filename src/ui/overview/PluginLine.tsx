import { clsx } from 'clsx';
import { memo } from 'react';
import type { ReactNode } from 'react';
import { capitalised, counted, visible } from '../../core/base/text/wording.ts';
import type { ClientProfile } from '../../core/clients/profile.ts';
import { FULL_CLIENT, RUN_CLIENTS } from '../../core/clients/profiles.ts';
import { OTHER_FORMAT } from '../../core/report/other-format.ts';
import type { EntryRow } from '../../core/report/overview/market.ts';
import { markOfCount } from '../../core/report/overview/overview.ts';
import type { PluginRow } from '../../core/report/overview/overview.ts';
import type { Mark } from '../../core/report/places.ts';
import type { ClientCount } from '../../core/report/types.ts';
import { countInWords } from '../../core/report/verdict.ts';
import { folderBelow } from '../../state/features/overview/contents.ts';
import { hashForEntry } from '../../state/features/overview/elsewhere.ts';
import type { Line } from '../../state/features/overview/lines.ts';
import { openFolder } from '../../state/features/overview/overview.ts';
import { buttonClass } from '../controls/Button.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import { pageLink } from '../controls/page-link.ts';
import { ASIDE_WORDS } from './Asides.tsx';
import { TryAgain } from './TryAgain.tsx';
import controls from '../controls/controls.module.css';
import styles from './plugins.module.css';

export const CLIENTS = [FULL_CLIENT, ...RUN_CLIENTS];

export function labelOf(client: ClientProfile): string {
  return client === FULL_CLIENT ? 'Spec' : client.label;
}

interface Result {
  mark: Mark;
  words: string;
  /** A few more words, and the whole reason. Backticks mark code. */
  but?: string;
  reason?: string;
}

function resultOfCount(count: ClientCount, plugin?: PluginRow): Result {
  if (count.client === FULL_CLIENT.id && plugin?.conformance === 'other-format')
    return { mark: 'ignored', words: OTHER_FORMAT };
  const [words, but] = countInWords(count);
  return { mark: markOfCount(count, plugin?.conformance), words, but };
}

/** `asFolder` is what the client loads from the folder, without a marketplace. */
function resultOfInstall(install: EntryRow['cells'][number], asFolder: ClientCount | undefined): Result {
  const { status, count, unlisted, uncertain, about = '', reason } = install;
  if (count) return { ...resultOfCount(count), ...(count.total === 0 && { words: 'Installs' }) };
  if (status === 'elsewhere') return { mark: 'ignored', words: 'Valid entry', but: 'files not checked' };
  if (unlisted)
    return {
      mark: 'ignored',
      words: capitalised(about),
      but: asFolder && `as a folder: ${countInWords(asFolder)[0].toLowerCase()}`,
      reason,
    };
  if (uncertain) return { mark: 'unknown', words: 'Unknown', but: about, reason };
  // The failure stops at the marketplace file, whose line above the table has the reason.
  if (install.isRefused) return { mark: 'unreached', words: 'File refused', reason };
  return { mark: 'failed', words: 'Cannot install', but: about, reason };
}

/** A client that reads marketplaces has its install of the entry. Any other has the folder. */
function resultIn({ entry, plugin }: Line, client: string): Result | undefined {
  const install = entry?.cells.find((cell) => cell.client === client);
  const counts = plugin && 'counts' in plugin.summary ? plugin.summary.counts : [];
  const count = counts.find((one) => one.client === client);
  if (install) return resultOfInstall(install, count?.marketplace?.entry === undefined ? count : undefined);
  if (count) return resultOfCount(count, plugin);
  return entry?.folder === undefined ? undefined : { mark: 'ignored', words: 'No manifest' };
}

/** Opens the folder that this client installs, or else the entry in its marketplace. */
function open({ entry, plugin }: Line, top: string, client?: string): void {
  const cell = entry?.cells.find((one) => one.client === client && one.location);
  const { folder, location } = cell ?? entry ?? {};
  if (folder !== undefined) openFolder(folderBelow(top, folder), { client, entry: entry?.name });
  else if (location) openFolder(top, { place: location });
  else if (plugin) openFolder(plugin.root, { client });
}

function findingsInWords({ error, warning, note }: PluginRow['findings']): string[] {
  const problems = Object.entries({ error, warning }).flatMap(([noun, count]) =>
    count > 0 ? counted(count, noun) : [],
  );
  return problems.length > 0 ? problems : [note > 0 ? counted(note, 'note') : 'No findings'];
}

export const PluginLine = memo(function PluginLine({ line, top }: { line: Line; top: string }): ReactNode {
  const { where, group, entry, plugin } = line;
  const { summary, aside } = plugin ?? {};
  const name = visible(line.name) || 'An entry without a name';
  const hash = entry?.address && hashForEntry(entry.address);
  const path = entry?.address ? undefined : where;
  return (
    <tr data-plugin={path} data-entry={entry?.name}>
      <th scope="row">
        <button type="button" className={styles.name} onClick={() => open(line, top)}>
          {name}
        </button>{' '}
        {summary && 'version' in summary && (
          <span className={controls.dim}>{visible(summary.version?.slice(0, 30) ?? '')}</span>
        )}
        <small>
          <bdi>{where === undefined ? 'No folder' : visible(where) || 'The top folder'}</bdi>
          {aside && aside !== group && !entry && ` · ${ASIDE_WORDS[aside]}`}
        </small>
      </th>
      {summary && 'unread' in summary ? (
        <td colSpan={CLIENTS.length + 1} className={styles.wide}>
          <TryAgain reason={summary.unread} />
        </td>
      ) : (
        <>
          {CLIENTS.map((client) => (
            <Cell
              key={client.id}
              client={client}
              result={resultIn(line, client.id)}
              onOpen={() => open(line, top, client.id)}
            />
          ))}
          <td className={styles.findings}>
            {plugin && findingsInWords(plugin.findings).map((words) => <span key={words}>{words} </span>)}
            {hash && (
              <a className={buttonClass('plain', true)} aria-label={`Open ${name} from GitHub`} {...pageLink(hash)}>
                Open
              </a>
            )}
          </td>
        </>
      )}
    </tr>
  );
});

interface CellProps {
  client: ClientProfile;
  result: Result | undefined;
  onOpen: () => void;
}

function Cell({ client, result, onOpen }: CellProps): ReactNode {
  if (!result)
    return (
      <td>
        <span className="visually-hidden">Does not apply</span>
      </td>
    );
  const { mark, words, but, reason } = result;
  return (
    <td className={clsx(controls.tinted, styles.cell)} data-tint={mark} data-mark={mark} data-column={client.id}>
      <button
        type="button"
        title={
          reason?.replaceAll('`', '') ??
          `Show the result for ${client === FULL_CLIENT ? 'the specification' : client.label}`
        }
        onClick={onOpen}
      >
        <span className={styles.client}>{labelOf(client)} </span>
        <span>
          <MarkIcon mark={mark} />
          {words}
        </span>
        {but && (
          <small>
            {' '}
            <Message text={but} />
          </small>
        )}
      </button>
    </td>
  );
}
