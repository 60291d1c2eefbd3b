export const READER = 'src/templates/parse.ts';
export const WALKER = 'src/templates/plugin-dir.ts';
export const MANIFEST_READER = 'src/templates/manifest.ts';
export const SKILL_READER = 'src/templates/skills.ts';
export const SERVER_READER = 'src/templates/mcp.ts';
export const TASK_READER = 'src/templates/tasks.ts';
export const SERVER_CONFIG = 'src/container-config.ts';
export const LAUNCHER = 'container/agent-runner/src/plugin-mcp.ts';
