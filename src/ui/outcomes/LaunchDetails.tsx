import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { counted, visible } from '../../core/base/text/wording.ts';
import type { Launch } from '../../core/report/types.ts';
import { expand, ROOT_PLACEHOLDER } from '../../core/spec/placeholders.ts';
import type { Variable } from '../../core/spec/placeholders.ts';
import { useResult } from '../../state/session/result.ts';
import styles from './LaunchDetails.module.css';

// Far beyond any real command line. What is cut is marked as such.
const MOST_ITEMS = 500;
const LONGEST_VALUE = 20_000;

export function hostOf(url: string): string {
  return visible(/\/\/([^/?#]*)/.exec(url)?.[1] ?? '');
}

/** What a client would start or contact, with example values for PLUGIN_ROOT and PLUGIN_DATA. */
export function LaunchDetails({ launch, pluginName }: { launch: Launch; pluginName: string }): ReactNode {
  const isOwnLayout = useResult(({ report }) =>
    report?.outcome.findings.some(({ rule }) => rule === 'client/looks-elsewhere'),
  );
  if (launch.transport !== 'stdio') {
    return (
      <dl className={styles.launch}>
        <dt>URL</dt>
        <dd>
          <code>{shown(launch.url)}</code>
        </dd>
        <dt>Headers</dt>
        <dd>
          {launch.headers.length === 0
            ? 'None'
            : capped(launch.headers, ({ name, value }) => (
                <code className={styles.line}>{`${shown(name)}: ${shown(value)}`}</code>
              ))}
        </dd>
      </dl>
    );
  }

  if (isOwnLayout) return <AsWritten launch={launch} />;
  const paths = { PLUGIN_ROOT: `/plugins/${pluginName}`, PLUGIN_DATA: `/data/${pluginName}` };
  const { command, args, cwd, env } = launch;
  const fromRoot = (path: string): string => path.replace(/^\.(?=\/)/, () => ROOT_PLACEHOLDER);
  return (
    <dl className={styles.launch}>
      <dt>Command</dt>
      <dd>
        <code>
          {command.startsWith('./') && <Expanded text={ROOT_PLACEHOLDER} paths={paths} />}
          {shown(command.replace(/^\.(?=\/)/, ''))}
          {capped(args, (arg) => {
            // Quotes show where an argument with spaces begins and ends. No shell is involved.
            const quote = /^$|\s/.test(arg) ? '"' : '';
            return (
              <>
                {` ${quote}`}
                <Expanded text={arg} paths={paths} />
                {quote}
              </>
            );
          })}
        </code>
      </dd>
      <dt>Directory</dt>
      <dd>
        <code>
          <Expanded text={fromRoot(cwd ?? ROOT_PLACEHOLDER)} paths={paths} />
        </code>
        {cwd === undefined && ' (default)'}
      </dd>
      <dt>Env</dt>
      <dd>
        {capped(env, ({ name, value }) => (
          <code className={styles.line}>
            {shown(name)}=<Expanded text={value} paths={paths} />
          </code>
        ))}
        <span title={`PLUGIN_ROOT=${paths.PLUGIN_ROOT}\nPLUGIN_DATA=${paths.PLUGIN_DATA}`}>
          The client sets PLUGIN_ROOT and PLUGIN_DATA (example paths shown).
        </span>
      </dd>
    </dl>
  );
}

/** In a client's own format, the specification's placeholders and working folder do not apply. */
function AsWritten({
  launch: { command, args, cwd, env },
}: {
  launch: Extract<Launch, { command: string }>;
}): ReactNode {
  const parts = {
    Command: [[command, ...args].join(' ')],
    Directory: cwd === undefined ? [] : [cwd],
    Env: env.map(({ name, value }) => `${name}=${value}`),
  };
  return (
    <dl className={styles.launch}>
      {Object.entries(parts).map(
        ([term, lines]) =>
          lines.length > 0 && (
            <Fragment key={term}>
              <dt>{term}</dt>
              <dd>
                {capped(lines, (line) => (
                  <code className={styles.line}>{shown(line)}</code>
                ))}
              </dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}

function shown(text: string): string {
  return visible(text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);
}

function capped<Item>(items: readonly Item[], render: (item: Item) => ReactNode): ReactNode {
  return (
    <>
      {items.slice(0, MOST_ITEMS).map((item, index) => (
        <span key={index}>{render(item)}</span>
      ))}
      {items.length > MOST_ITEMS && ` and ${counted(items.length - MOST_ITEMS, 'other')}`}
    </>
  );
}

function Expanded({ text, paths }: { text: string; paths: Record<Variable, string> }): ReactNode {
  return expand(shown(text), paths).map(({ text: piece, from }, index) =>
    from ? (
      <mark key={index} title={`An example value of ${from}. The client chooses the real path.`}>
        {visible(piece)}
      </mark>
    ) : (
      piece
    ),
  );
}
