export function addressOf(workspaceId: string): string {
  return `#workspace/${workspaceId}`;
}

export function goToWorkspace(id: string): void {
  location.assign(addressOf(id));
}
