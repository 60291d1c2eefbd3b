/** After a workspace's id, it names that workspace's exercise as a learner gets it. */
export const PREVIEW_SUFFIX = '/preview';

export function addressOf(workspaceId: string): string {
  return `#workspace/${workspaceId}`;
}

export function goTo(hash: string): void {
  // The same address is opened again, in case it failed before.
  if (location.hash === hash) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.assign(hash);
}

export function goToWorkspace(id: string): void {
  goTo(addressOf(id));
}
