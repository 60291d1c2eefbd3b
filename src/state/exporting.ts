import { listed } from '../core/rules/wording.ts';
import { normaliseName } from '../core/spec/names.ts';
import { ask, runTask } from './feedback.ts';
import { useResult } from './result.ts';
import { leftOutOf } from './sharing.ts';
import { useWorkspace } from './workspace.ts';

const URL_LIFETIME_MS = 60_000;

/** Asks nothing, so that it also works when the rest of the page does not. */
export async function downloadNow(): Promise<void> {
  const { snapshot, workspace } = useWorkspace.getState();
  const name = `${normaliseName(useResult.getState().report?.outcome.name || (workspace?.name ?? ''), 'plugin') || 'plugin'}.zip`;
  const blob = await runTask(name, 'The download failed', ({ job }) =>
    job((jobs, onStage) => jobs.zip(snapshot, onStage)),
  );
  if (!blob) return;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}

export async function download(): Promise<void> {
  const leftOut = leftOutOf(useWorkspace.getState());
  if (leftOut.length > 0) {
    const text = `The link that it came from left out ${listed(leftOut)}. In the zip those are cut short or missing, so do not put it in place of the real plugin.`;
    if (
      (await ask({
        title: 'This plugin is incomplete',
        text,
        choices: [{ label: 'Download anyway', tone: 'primary' }],
      })) === undefined
    )
      return;
  }
  await downloadNow();
}
