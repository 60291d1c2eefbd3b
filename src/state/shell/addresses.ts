export function addressOf(workspaceId: string): string {
  return `#workspace/${workspaceId}`;
}

export function goToWorkspace(id: string): void {
  // Its address may be showing that it was not there, before it was restored.
  if (location.hash === addressOf(id)) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.assign(addressOf(id));
}
