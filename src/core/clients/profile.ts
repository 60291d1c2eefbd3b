import type { Transport, TypeKind } from '../spec/components.ts';

/** What the page knows of a client. How it loads a plugin is in `models/`. */
interface Profile {
  label: string;
  /** Of the specification's types. A model says which others its client has. */
  components: readonly TypeKind[];
  /** Of the portable `mcp.json`. */
  transports: readonly Transport[];
  /** The extension namespace that it reads. */
  namespace?: string;
  /** The namespace is known only from third parties. */
  isHearsay?: true;
  /** For a named client: its page on plugins. */
  setup?: string;
  /** It is not on the official list: it has a layout of its own, and does not claim to read this format. */
  isOutsider?: true;
}

// Links and saved workspaces hold the ids, so they are permanent. `basis` is how we know what the client does.
export interface RunClient extends Profile {
  id: 'codex' | 'github-copilot' | 'claude-code' | 'openclaw';
  basis: { kind: 'ran'; version: string };
}

interface ReadClient extends Profile {
  id: 'vscode' | 'hermes' | 'nanoclaw';
  basis: { kind: 'source'; repository: string; commit: string };
}

interface DeclaredClient extends Profile {
  id: 'cursor' | 'kiro' | 'grok-bot';
  basis: { kind: 'declared' };
}

export interface GenericClient extends Profile {
  id: 'full' | 'skills-only' | 'mcp-only' | 'stdio-only' | 'remote-only';
  basis?: undefined;
}

export type ModelledClient = RunClient | ReadClient;
export type ClientProfile = ModelledClient | DeclaredClient | GenericClient;

export function isRun(client: ClientProfile): client is RunClient {
  return client.basis?.kind === 'ran';
}

/** It has a model, with its own way of reading skills. */
export function isModelled(client: ClientProfile): client is ModelledClient {
  return isRun(client) || client.basis?.kind === 'source';
}
