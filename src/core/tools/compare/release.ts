// One side of a comparison, in whichever layout it is.
import { getNodeValue } from 'jsonc-parser';
import { resolvePath } from '../../base/files/resolve.ts';
import { parentPath } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { textAt, valueOf } from '../../base/syntax/json-nodes.ts';
import { LayoutBudget } from '../../layouts/budget.ts';
import { serversOf } from '../../layouts/servers.ts';
import { inspectPlugin } from '../../load/load.ts';
import { readJsonAt } from '../../load/reading/json-file.ts';
import { flatten } from '../../report/outcomes.ts';
import { fileOf } from '../../report/places.ts';
import { loadPlugin } from '../../report/report.ts';
import type { Launch, NamedValue, Outcome, PluginReport } from '../../report/types.ts';
import { isComponentKind, TRANSPORTS } from '../../spec/components.ts';
import { readOldPlugin } from '../convert/old-plugin.ts';
import type { OldPlugin } from '../convert/old-plugin.ts';
import { convertServer, isSwitchedOff } from '../convert/server.ts';
import { sourcesOf } from '../convert/sources.ts';
import type { JsonObject } from '../json-values.ts';
import { withComposedNames } from './comparable.ts';

export interface ReleasePart {
  kind: Outcome['kind'];
  name: string;
  loads: boolean;
  launch?: Launch;
  /** Its own JSON, in the portable form. */
  value?: unknown;
  /** The file that declares it. */
  file: string;
  /** The real path of the folder that holds its files. */
  folder?: string;
}

export interface Release {
  files: Files;
  name: string;
  version: string | undefined;
  specVersion: string | null;
  /** By an id that is the same in every layout. */
  parts: Map<string, ReleasePart>;
}

export async function releaseOf(saved: Files): Promise<Release> {
  const files = { ...saved, root: withComposedNames(saved.root) };
  const report = await loadPlugin(files, { draft: true });
  if (report.outcome.format !== 'portable') {
    const facts = await inspectPlugin(files, {});
    const [source] = await sourcesOf(files, facts);
    if (source) return inOtherLayout(files, await readOldPlugin(files, facts, source));
  }
  return portable(files, report);
}

async function portable(files: Files, { outcome, specVersion }: PluginReport): Promise<Release> {
  const holders = {
    server: valueOf((await readJsonAt(files, 'mcp.json')).json?.root, 'mcpServers'),
    extension: valueOf((await readJsonAt(files, 'plugin.json')).json?.root, 'extensions'),
  };
  const parts = new Map<string, ReleasePart>();
  for (const part of flatten(outcome)) {
    const { id, kind, name, status, location } = part;
    if (!isComponentKind(kind) && kind !== 'extension') continue;
    const node = kind === 'server' || kind === 'extension' ? valueOf(holders[kind], name) : undefined;
    const home = kind === 'skill' ? parentPath(location.path) : kind === 'extension' ? name : undefined;
    const folder = home === undefined ? undefined : resolvePath(files.root, home);
    const launch = 'launch' in part ? part.launch : undefined;
    parts.set(kind === 'skill' || kind === 'server' ? `${kind}:${name}` : id, {
      kind,
      name,
      loads: status === 'loaded',
      launch: kind === 'server' ? launch : undefined,
      value: node ? getNodeValue(node) : launch,
      file: fileOf(location),
      folder: folder?.kind === 'folder' ? folder.path : undefined,
    });
  }
  return { files, name: outcome.name, version: outcome.version, specVersion, parts };
}

function inOtherLayout(files: Files, { manifest, format, skills, serverLists }: OldPlugin): Release {
  const parts = new Map<string, ReleasePart>();
  function add(part: ReleasePart): void {
    const id = `${part.kind}:${part.name}`;
    if (!parts.get(id)?.loads) parts.set(id, part);
  }
  for (const { name, folder, isRefused } of skills)
    add({ kind: 'skill', name, loads: !isRefused, file: folder, folder });
  const budget = new LayoutBudget();
  for (const list of serverLists) {
    for (const [name, server] of serversOf(list)) {
      const { value } = convertServer(server, { format, root: files.root, budget });
      const loads = value.type !== undefined && !isSwitchedOff(server);
      add({ kind: 'server', name, loads, launch: launchOf(value), value, file: server.document.file });
    }
  }
  const text = (field: string): string | undefined => textAt(manifest?.root, field);
  return { files, name: text('name') ?? '', version: text('version'), specVersion: null, parts };
}

function textIn(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

function namedValuesIn(object: unknown): NamedValue[] {
  return Object.entries(object ?? {}).map(([name, value]) => ({ name, value: textIn(value) }));
}

/** The loader gives none for a server that only its own client can start. */
function launchOf({ type, command, args, cwd, env, url, headers }: JsonObject): Launch | undefined {
  const transport = TRANSPORTS.find((known) => known === type);
  if (transport !== 'stdio') return transport && { transport, url: textIn(url), headers: namedValuesIn(headers) };
  const words = Array.isArray(args) ? args.map(textIn) : [];
  return { transport, command: textIn(command), args: words, cwd: textIn(cwd), env: namedValuesIn(env) };
}
