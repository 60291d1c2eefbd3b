import { BookOpen, CircleSlash, FileCode, Globe, KeyRound, ShieldCheck, Terminal } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { resolvePath } from '../../core/base/files/resolve.ts';
import { MASK } from '../../core/base/masking/likely.ts';
import { counted, formatCount, visible } from '../../core/base/text/wording.ts';
import type { Location, PluginReport } from '../../core/report/types.ts';
import type { Review } from '../../core/tools/review/review.ts';
import { review as makeReview } from '../../state/features/report/insights.ts';
import { show } from '../../state/session/viewing.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { messageOf } from '../../state/shell/feedback.ts';
import { Message } from '../controls/Message.tsx';
import { Pill } from '../controls/Pill.tsx';
import { hostOf, LaunchDetails } from '../outcomes/LaunchDetails.tsx';
import { originInWords } from './origin-words.ts';
import { Part } from './Part.tsx';
import controls from '../controls/controls.module.css';
import styles from './review.module.css';

const TYPING_PAUSE_MS = 400;

function Place({ location }: { location: Location }): ReactNode {
  function open(): void {
    const file = resolvePath(useWorkspace.getState().snapshot.root, location.path);
    show({ ...location, target: file.kind === 'file' ? file.path : undefined }, { focus: true });
  }
  return (
    <button type="button" className={styles.place} onClick={open}>
      <code>{visible(location.path) + (location.range ? `:${location.range.start.line}` : '')}</code>
    </button>
  );
}

export function ReviewTab({ report }: { report: PluginReport }): ReactNode {
  const [made, setMade] = useState<{ about: PluginReport; review: Review | string }>();
  const { about, review } = made ?? {};
  useEffect(() => {
    if (about === report) return undefined;
    const controller = new AbortController();
    const run = (): void =>
      void makeReview(controller.signal)
        .catch(messageOf)
        .then((result) => controller.signal.aborted || setMade({ about: report, review: result }));
    const timer = setTimeout(run, about ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [report, about]);

  if (typeof review !== 'object') return <p className={controls.dim}>{review ?? 'Reading the files…'}</p>;
  const pluginName = report.outcome.name;
  return (
    <div className={styles.review} aria-busy={about !== report}>
      <p className={controls.dim}>
        Agent Plugins 1.0.0 has no permission model: the format itself does not limit what a process may do once it
        runs. These are facts about the plugin, not a score.
      </p>
      <Part
        icon={Terminal}
        title="Processes it starts"
        items={review.processes}
        render={({ name, kind, launch, origin }) => {
          const [word, tone, sentence] = originInWords(origin);
          return (
            <>
              <div className={styles.line}>
                <code>{visible(name) + (kind === 'handler' ? ' (hook)' : '')}</code>
                <Pill tone={tone}>{word}</Pill>
              </div>
              <p>
                <Message text={sentence} />
              </p>
              <LaunchDetails launch={launch} pluginName={pluginName} />
            </>
          );
        }}
      />
      <Part
        icon={Globe}
        title="Hosts it contacts"
        note="A process or a script can contact other hosts too."
        items={review.connections}
        render={({ name, url, launch }) => (
          <>
            <div className={styles.line}>
              <code>{visible(name)}</code>
              <strong>{hostOf(url)}</strong>
            </div>
            {launch.transport === 'stdio' && <p>This process is given the address as an argument.</p>}
            <LaunchDetails launch={launch} pluginName={pluginName} />
          </>
        )}
      />
      <Part
        icon={FileCode}
        title="Scripts in skills"
        note="An agent may run these while it uses the skill."
        items={review.scripts}
        render={({ path, executable }) => (
          <div className={styles.line}>
            <Place location={{ path }} />
            {executable && <Pill tone="neutral">Executable</Pill>}
          </div>
        )}
      />
      <Part
        icon={ShieldCheck}
        title="Skills that pre-approve tools"
        note="A client may run these tools without asking."
        items={review.tools}
        render={({ skill, tools }) => (
          <>
            <code>{visible(skill)}</code>
            <code className={controls.dim}>{visible(tools)}</code>
          </>
        )}
      />
      <Part
        icon={KeyRound}
        title="Likely secrets"
        aside={review.unsearched > 0 ? `${counted(review.unsearched, 'file')} not searched in full` : undefined}
        note="These are guesses, from names and shapes."
        items={review.secrets}
        render={(location) => (
          <div className={styles.line}>
            <Place location={location} />
            <code className={controls.dim}>{MASK}</code>
          </div>
        )}
      />
      <Part
        icon={BookOpen}
        title="Skills shown to the model"
        aside={review.catalogue.length > 0 ? `an estimated ${formatCount(review.estimatedTokens)} tokens` : undefined}
        note="The model is given these in every conversation. The estimate counts four characters to a token."
        items={review.catalogue}
        render={({ name, description }) => (
          <>
            <code>{visible(name)}</code>
            <p className={controls.dim}>{visible(description.replaceAll(/\s+/g, ' '))}</p>
          </>
        )}
      />
      {review.notCovered.length > 0 && (
        <Part
          icon={CircleSlash}
          title="Not reviewed"
          note="These do not load here, or belong to one client. Another client may load them, and run what they hold."
          items={review.notCovered}
          render={(name) => <code>{name}</code>}
        />
      )}
    </div>
  );
}
