import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { groupBy } from '../../core/base/group-by.ts';
import { listed, plural, visible } from '../../core/base/text/wording.ts';
import { labelOf } from '../../core/clients/profiles.ts';
import type { ClientCount } from '../../core/report/types.ts';
import { goToPlace } from '../../state/features/overview/above.ts';
import { useResult } from '../../state/session/result.ts';
import { LinkButton } from '../controls/Button.tsx';
import styles from './Strip.module.css';

const labels = (counts: readonly ClientCount[]): string => listed(counts.map(({ client }) => labelOf(client)));

const LACKS = {
  file: ['has no marketplace file here', 'have no marketplace file here'],
  use: ['cannot use the marketplace', 'cannot use the marketplace'],
  entry: ['finds no entry for this plugin', 'find no entry for this plugin'],
} as const;

function lackOf({ marketplace }: ClientCount): readonly [one: string, many: string] {
  return LACKS[marketplace?.path === undefined ? 'file' : marketplace.refused ? 'use' : 'entry'];
}

/** Says which tiles show an install from a marketplace, and which show the folder. */
export function InstalledFrom(): ReactNode {
  const report = useResult((state) => state.report);
  const counts = report?.counts.filter(({ marketplace }) => marketplace) ?? [];
  if (!report || counts.length === 0) return null;
  const installed = counts.flatMap(({ marketplace }) => (marketplace?.entry === undefined ? [] : marketplace));
  const paths = [...new Set(installed.flatMap(({ path }) => path ?? []))];
  const names = [...new Set(installed.flatMap(({ entry }) => entry || []))];
  const isRenamed = report.outcome.name === '' ? names.length > 1 : names.some((name) => name !== report.outcome.name);
  const others = counts.filter(({ marketplace }) => marketplace?.entry === undefined);
  const lacks = Array.from(
    groupBy(others, lackOf),
    ([[one, many], own]) => `${labels(own)} ${plural(own.length, one, many)}`,
  );
  return (
    <p className={styles.route} data-installed-from>
      {paths.map((path, index) => (
        <Fragment key={path}>
          {index === 0 ? 'As installed from ' : index < paths.length - 1 ? ', ' : ' and '}
          <LinkButton onClick={() => goToPlace({ path })}>{path.replaceAll('../', '')}</LinkButton>
        </Fragment>
      ))}
      {isRenamed &&
        `, as ${listed(
          names.map((name) => visible(name.slice(0, 100))),
          'or',
        )}`}
      {paths.length > 0 && lacks.length > 0 && '. '}
      {lacks.length > 0 &&
        `${lacks.join(', and ')}, so ${plural(others.length, 'its count is', 'their counts are')} for the folder.`}
    </p>
  );
}
