/** OpenClaw's own kind of hook is code: a folder in `hooks/` that has this file. */
export const HOOK_PACKS = { folder: 'hooks', file: 'HOOK.md' };
