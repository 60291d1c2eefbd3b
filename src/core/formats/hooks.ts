// The events and fields that each client knows in a hooks file. The descriptions are for the editor's hover.
import type { Schema } from '../spec/schemas.ts';
import { CLAUDE_FORMAT } from './claude-code.ts';
import { CODEX_FORMAT } from './codex.ts';
import { CURSOR_FORMAT } from './cursor.ts';
import { flag, number, object, oneOf, text, texts } from './fields.ts';
import type { Fields } from './fields.ts';
import type { Format } from './format.ts';
import { GEMINI_FORMAT } from './gemini-cli.ts';
import { COPILOT_EVENTS, COPILOT_FOLDER, COPILOT_FORMAT } from './github-copilot.ts';

/** A file has `hooks`, which has a list for each event. The list holds groups, whose own `hooks` are the handlers. */
export interface HookForm {
  format: Format;
  client: string;
  events: Fields;
  top: Fields;
  group: Fields;
  handler: Fields;
  /** A handler may stand directly in an event's list, with no group around it. */
  isFlat?: true;
  /** In a manifest too, the events are inside a `hooks` of their own. */
  wrapsInline?: true;
  /** The folder of a portable plugin, or the part of its manifest, that this client reads hooks from. */
  namespace?: string;
}

const when = (moment: string): Schema => ({ type: 'array', description: `Runs ${moment}.` });
const type = (...values: string[]): Schema => oneOf(values, 'The kind of handler.');

/** Some clients start their events with a small letter. */
function inCamelCase(events: Fields): Fields {
  return Object.fromEntries(
    Object.entries(events).map(([name, event]) => [name.charAt(0).toLowerCase() + name.slice(1), event]),
  );
}

const SESSION = {
  SessionStart: when('when a session starts or resumes'),
  SessionEnd: when('when a session ends'),
};
const COMMON = {
  ...SESSION,
  PreToolUse: when('before a tool call, which it can block'),
  PostToolUse: when('after a tool call succeeds'),
  SubagentStart: when('when a subagent starts'),
  SubagentStop: when('when a subagent finishes'),
  PreCompact: when('before the conversation is compacted'),
};
const UserPromptSubmit = when('when the user sends a prompt, before the model sees it');
const Stop = when('when the agent finishes its turn');
const Interrupt = when('when the user interrupts a turn');
const PermissionRequest = when('before the user is asked for a permission');
const PostToolUseFailure = when('after a tool call fails');
const PostCompact = when('after the conversation is compacted');
const Notification = when('when the client notifies the user');
const BeforeModel = when('before each request to the model');
const AfterModel = when('after each answer of the model');

const hooks = object('The hooks, as a list for each event.');
const description = text('What this is for. It changes nothing.');
const version = number('The version of the file’s format, which is 1.');
const matcher = text('A regular expression that limits when this runs, such as `Edit|Write` for a tool’s name.');
const GROUP = { matcher, hooks: { type: 'array', description: 'The handlers that run when the group matches.' } };

const command = text('The shell command to run. Put a path that starts with a variable in double quotes.');
const timeout = number('The most seconds that it may take.');
const prompt = text('The text to give to the model.');
const model = text('The model that answers the prompt.');
const env = object('Environment variables for the command.');
const args = texts('The program’s arguments. With these, it is started without a shell.');
const REQUEST = {
  url: text('The address that the event is posted to.'),
  headers: object('The headers of that request.'),
  allowedEnvVars: texts('The environment variables that may be filled in to the headers.'),
};
const CLAUDE_AND_CODEX = {
  command,
  timeout,
  prompt,
  async: flag('Run in the background, so that the agent does not wait.'),
  statusMessage: text('What the user sees while it runs.'),
  onFailure: oneOf(['continue', 'block'], 'Whether the action goes ahead if this handler fails.'),
  server: text('The MCP server whose tool is called.'),
  tool: text('The MCP tool to call.'),
  input: object('The arguments for that tool.'),
};

export const CLAUDE_FORM: HookForm = {
  format: CLAUDE_FORMAT,
  client: 'Claude Code',
  events: {
    ...COMMON,
    UserPromptSubmit,
    Stop,
    Interrupt,
    PermissionRequest,
    PostToolUseFailure,
    PostCompact,
    Notification,
    Setup: when('when the client is started to set up or maintain a project'),
    UserPromptExpansion: when('when a slash command is turned into a prompt'),
    PreSkillShellCommand: when('before a shell command that is written in a skill'),
    PostToolBatch: when('after a batch of tool calls has finished'),
    PermissionDenied: when('after a tool call is denied'),
    StopFailure: when('when a turn ends in an error'),
    PreModelSwitch: when('before the model is changed'),
    PostModelSwitch: when('after the model is changed'),
    TeammateIdle: when('when an agent of a team runs out of work'),
    TaskCreated: when('when a task is created'),
    TaskCompleted: when('when a task is marked as done'),
    Elicitation: when('when an MCP server asks the user for input'),
    ElicitationResult: when('after the user answers an MCP server'),
    ConfigChange: when('when a settings file changes'),
    InstructionsLoaded: when('when a file of instructions is loaded'),
    WorktreeCreate: when('to create a worktree'),
    WorktreeRemove: when('to remove a worktree'),
    CwdChanged: when('when the working directory changes'),
    DirectoryAdded: when('when a folder is added to the session'),
    FileChanged: when('when a watched file changes'),
    MessageDisplay: when('when a message is shown'),
  },
  top: { description, hooks, modules: texts('A module of code that registers hooks, as a path from this file.') },
  group: GROUP,
  handler: {
    type: type('command', 'prompt', 'agent', 'http', 'mcp_tool'),
    ...CLAUDE_AND_CODEX,
    ...REQUEST,
    args,
    model,
    if: text('A permission rule, such as `Bash(git *)`. The handler runs only for tool calls that match it.'),
    shell: oneOf(['bash', 'powershell'], 'The shell that runs the command.'),
    once: flag('Run only once.'),
    continueOnBlock: flag('Let the turn go on when the model’s answer blocks the action.'),
    asyncRewake: flag('Run in the background, and wake the agent if the command exits with 2.'),
    rewakeMessage: text('What the agent is told when it is woken.'),
    rewakeSummary: text('What the user sees when the agent is woken.'),
  },
};

const onWindows = text('The command to run on Windows instead.');

export const CODEX_FORM: HookForm = {
  format: CODEX_FORMAT,
  client: 'Codex',
  wrapsInline: true,
  namespace: CODEX_FORMAT.extension?.namespace,
  events: {
    ...COMMON,
    UserPromptSubmit,
    Stop,
    Interrupt,
    PermissionRequest,
    PostCompact,
    PreModelRequest: BeforeModel,
    PostModelRequest: AfterModel,
  },
  top: { description, hooks },
  group: GROUP,
  handler: {
    type: type('command', 'mcp_tool'),
    ...CLAUDE_AND_CODEX,
    commandWindows: onWindows,
    command_windows: onWindows,
    additionalContextLimit: number('How much of its output may be added to the model’s context.'),
  },
};

/** By its own name for each. */
const COPILOT_MOMENTS: Fields = {
  ...inCamelCase({ ...COMMON, PermissionRequest, PostToolUseFailure, Notification }),
  userPromptSubmitted: UserPromptSubmit,
  userPromptTransformed: when('after a prompt is put in the form that the model gets'),
  agentStop: Stop,
  preMcpToolCall: when('before a request to an MCP tool'),
  errorOccurred: when('when an error occurs'),
};

const COPILOT_FORM: HookForm = {
  format: COPILOT_FORMAT,
  client: 'GitHub Copilot',
  namespace: COPILOT_FOLDER,
  events: Object.fromEntries(
    Array.from(COPILOT_EVENTS, ([name, own]) => [name, COPILOT_MOMENTS[own] ?? { type: 'array' }]),
  ),
  top: { version, hooks, disableAllHooks: flag('Turn off the hooks in this file.') },
  group: GROUP,
  handler: {
    type: type('command', 'http', 'prompt'),
    bash: text('The shell command to run on macOS and Linux.'),
    powershell: text('The PowerShell command to run on Windows.'),
    command,
    exec: text('A program to start without a shell.'),
    args,
    linux: text('The command to run on Linux instead.'),
    osx: text('The command to run on macOS instead.'),
    windows: onWindows,
    cwd: text('The folder to run in. A relative path starts at the user’s project.'),
    env,
    timeoutSec: timeout,
    timeout,
    matcher,
    prompt,
    ...REQUEST,
  },
  isFlat: true,
};

const CURSOR_FORM: HookForm = {
  format: CURSOR_FORMAT,
  client: 'Cursor',
  events: {
    ...inCamelCase({ ...COMMON, Stop, PostToolUseFailure }),
    beforeSubmitPrompt: UserPromptSubmit,
    beforeShellExecution: when('before a shell command, which it can block'),
    afterShellExecution: when('after a shell command'),
    beforeMCPExecution: when('before a call to an MCP tool, which it can block'),
    afterMCPExecution: when('after a call to an MCP tool'),
    beforeReadFile: when('before the agent reads a file'),
    afterFileEdit: when('after the agent edits a file'),
    afterAgentResponse: when('after each message of the agent'),
    afterAgentThought: when('after each step of the agent’s thinking'),
    beforeTabFileRead: when('before inline completion reads a file'),
    afterTabFileEdit: when('after inline completion edits a file'),
    workspaceOpen: when('when a workspace is opened'),
  },
  top: { version, hooks },
  group: {},
  handler: {
    type: type('command', 'prompt'),
    command,
    timeout,
    matcher,
    prompt,
    model,
    failClosed: flag('Block the action if this handler fails.'),
    loop_limit: number('How often it may send the agent back to work.'),
  },
  isFlat: true,
};

const GEMINI_FORM: HookForm = {
  format: GEMINI_FORMAT,
  client: 'Gemini CLI',
  events: {
    ...SESSION,
    BeforeAgent: UserPromptSubmit,
    AfterAgent: Stop,
    BeforeModel,
    AfterModel,
    BeforeToolSelection: when('before the model chooses its tools'),
    BeforeTool: COMMON.PreToolUse,
    AfterTool: when('after a tool call'),
    PreCompress: COMMON.PreCompact,
    Notification,
  },
  top: { hooks },
  group: { ...GROUP, sequential: flag('Run the handlers one after another.') },
  handler: {
    type: type('command'),
    command,
    name: text('A name for logs and settings.'),
    description,
    timeout: number('The most milliseconds that it may take.'),
    env,
  },
};

/** The keys of a handler whose command runs only on Windows. */
export const WINDOWS_KEY = /windows|powershell/i;

export const HOOK_FORMS = [CLAUDE_FORM, CODEX_FORM, COPILOT_FORM, CURSOR_FORM, GEMINI_FORM];
