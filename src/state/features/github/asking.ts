// From an address that the user gives to the playground's own address for it.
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

/** For text that was pasted or dropped on the page. Without GitHub's name in it, nothing is asked before the user agrees. */
export function takeText(text: string): void {
  const address = parseAddress(text);
  if (address && namesGitHub(text)) goTo(hashOf(address));
  else if (address) openDialog({ kind: 'open-github', address: text.trim() });
  else if (/^(https?:\/\/|git@)\S+$/.test(text.trim())) notify({ tone: 'info', text: NO_REPOSITORY });
}
