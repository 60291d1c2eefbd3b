import { useState } from 'react';
import type { ReactNode } from 'react';
import { counted, plural, visible } from '../../core/base/text/wording.ts';
import { isOtherFormat, OTHER_FORMAT } from '../../core/report/other-format.ts';
import type { Mark } from '../../core/report/places.ts';
import type { PluginFormat, PluginReport } from '../../core/report/types.ts';
import { verdictOf } from '../../core/report/verdict.ts';
import { compareWithPlugin } from '../../state/features/compare/comparing.ts';
import type { FoundPlugin } from '../../state/features/open/picking.ts';
import { pluginName } from '../../state/features/overview/contents.ts';
import type { Source } from '../../state/shell/dialog.ts';
import { Checkbox } from '../controls/Checkbox.tsx';
import { Choices } from '../controls/Choices.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Modal } from '../controls/Modal.tsx';
import { Pill } from '../controls/Pill.tsx';
import type { PillTone } from '../controls/Pill.tsx';
import controls from '../controls/controls.module.css';
import styles from './sources.module.css';

const WHY_REJECTED: Record<PluginFormat, string> = {
  portable: 'Its plugin.json is invalid',
  unversioned: 'No Agent Plugins $schema',
  client: 'In a client’s own format',
  'bare-skill': 'Skills without a plugin.json',
  none: 'No readable plugin.json',
};

/** Asks which plugin of a source the open one is to be compared with. */
export function Picker({ source }: { source: Source }): ReactNode {
  const outer = source.plugins.filter(({ isNested }) => !isNested);
  const nested = source.plugins.length - outer.length;
  const [showsNested, setShowsNested] = useState(outer.length === 1);
  const isPortable = ({ report }: FoundPlugin): boolean => report.outcome.format === 'portable';
  const plugins = (showsNested ? source.plugins : outer).toSorted(
    (a, b) => Number(isPortable(b)) - Number(isPortable(a)),
  );
  const portable = plugins.filter(isPortable).length;
  return (
    <Modal title={`${counted(plugins.length, 'plugin')} in ${visible(source.name)}`} size="medium">
      <p className={controls.dim}>
        {portable === plugins.length
          ? 'All are'
          : portable === 0
            ? 'None is'
            : `${portable} ${plural(portable, 'is', 'are')}`}{' '}
        in the Agent Plugins format. Choose the one to compare with.
      </p>
      <Choices
        label="Search the plugins"
        items={plugins}
        textOf={(plugin) => `${pluginName(source, plugin)} ${plugin.root}`}
        render={(plugin) => <PluginChoice name={pluginName(source, plugin)} plugin={plugin} />}
        onChoose={(plugin) => void compareWithPlugin(source, plugin)}
      />
      {nested > 0 && (
        <Checkbox checked={showsNested} onChange={setShowsNested}>
          Include the {counted(nested, 'plugin')} found inside another plugin
        </Checkbox>
      )}
    </Modal>
  );
}

function badgeOf(report: PluginReport): [Mark, PillTone, string] {
  const { kind, loaded, total } = verdictOf(report);
  if (isOtherFormat(report.outcome, report.counts)) return ['ignored', 'neutral', OTHER_FORMAT];
  if (report.outcome.status === 'failed') return ['failed', 'fails', kind === 'unchecked' ? 'Not checked' : 'Rejected'];
  if (loaded > 0)
    return kind === 'loads' && report.conforms ? ['loaded', 'loads', 'Loads'] : ['warning', 'warning', 'Loads'];
  if (kind === 'unchecked') return ['unknown', 'neutral', 'Not known'];
  return total === 0 && kind === 'loads'
    ? ['ignored', 'neutral', 'Nothing to load']
    : ['failed', 'fails', 'Nothing loads'];
}

function PluginChoice({ name, plugin: { root, report } }: { name: string; plugin: FoundPlugin }): ReactNode {
  const { loaded, total } = verdictOf(report);
  const [mark, tone, status] = badgeOf(report);
  const tally = total === 0 ? 'No skill or server found' : `${loaded} of ${total} ${plural(total, 'loads', 'load')}`;
  return (
    <>
      <MarkIcon mark={mark} />
      <span className={styles.plugin}>
        <strong>{visible(name)}</strong>
        <code>
          <bdi>{visible(root) || '(top folder)'}</bdi>
        </code>
        <span className={styles.summary}>
          {report.outcome.status === 'failed'
            ? WHY_REJECTED[report.outcome.format]
            : `${tally}${report.conforms ? '' : ' · does not conform'}`}
        </span>
      </span>
      <Pill tone={tone}>{status}</Pill>
    </>
  );
}
