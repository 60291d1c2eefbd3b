import { asCode } from '../../../core/base/text/wording.ts';
import { addressOf, isAtCommit, nameOf, shortIdOf } from '../../../sources/github/address.ts';
import { resolveAddress } from '../../../sources/github/api.ts';
import { sessions } from '../../session/workspace.ts';
import { notify, runTask } from '../../shell/feedback.ts';
import { updateTo } from '../open/updating.ts';
import { readCommit, sourceOf } from './reading.ts';

/** A workspace that was opened at a commit is compared with the default branch, since a commit never changes. */
export async function checkForChanges(): Promise<void> {
  const session = sessions.current;
  const now = session?.revision.source?.github;
  if (!now) return;
  const ref = isAtCommit(now) ? undefined : now.ref;
  notify(undefined);
  const found = await runTask(nameOf(now), 'The workspace was not updated', async (tools) => {
    const { pin } = await resolveAddress(addressOf({ ...now, ref }), tools.signal);
    return { pin, source: pin.commit === now.commit ? undefined : await sourceOf(await readCommit(pin, tools), tools) };
  });
  const open = sessions.current;
  if (!found || open?.key !== session?.key || open?.revision.source?.github?.commit !== now.commit) return;
  const branch = ref === undefined ? 'The default branch' : asCode(ref);
  const [was, is] = [asCode(shortIdOf(now)), asCode(shortIdOf(found.pin))];
  if (found.source)
    await updateTo(found.source, `${branch} is now at commit ${is}, and this workspace is at commit ${was}.`);
  else notify({ tone: 'info', text: `There are no new commits. ${branch} is still at ${was}.` });
}
