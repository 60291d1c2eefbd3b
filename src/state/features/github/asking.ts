// Turns a GitHub address from the user into the playground's `#github/…` address.
import { Refusal } from '../../../core/base/limits.ts';
import { hashOf, namesGitHub, parseAddress } from '../../../sources/github/address.ts';
import { goTo } from '../../shell/addresses.ts';
import { openDialog } from '../../shell/dialog.ts';
import { notify } from '../../shell/feedback.ts';

export const NO_REPOSITORY =
  'That is not the address of a repository on GitHub. Use one like `github.com/owner/repository`.';

export function goToRepository(text: string): void {
  const address = parseAddress(text);
  if (!address) throw new Refusal(NO_REPOSITORY);
  goTo(hashOf(address));
}

/** For text that was pasted or dropped on the page. If it does not name GitHub, no request is sent until the user confirms. */
export function openPastedText(text: string): void {
  const address = parseAddress(text);
  if (address && namesGitHub(text)) goTo(hashOf(address));
  else if (address) openDialog({ kind: 'open-github', address: text.trim() });
  else if (/^(https?:\/\/|git@)\S+$/.test(text.trim())) notify({ tone: 'info', text: NO_REPOSITORY });
}
