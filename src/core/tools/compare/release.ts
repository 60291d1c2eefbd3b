// One side of a comparison, in every layout that it has.
import { getNodeValue } from 'jsonc-parser';
import { resolvePath } from '../../base/files/resolve.ts';
import { parentPath } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { membersOf, textAt, valueOf } from '../../base/syntax/json-nodes.ts';
import { kindOf, KINDS } from '../../clients/kinds.ts';
import { surveyPlugin } from '../../clients/survey.ts';
import type { Survey } from '../../clients/survey.ts';
import { INPUT_FIELDS } from '../../formats/index.ts';
import { descriptionsOf } from '../../layouts/drift/descriptions.ts';
import { serverSetsOf } from '../../layouts/drift/server-sets.ts';
import type { Description } from '../../layouts/marketplaces.ts';
import { meaningOf } from '../../layouts/server-meaning.ts';
import type { ServerMeaning } from '../../layouts/server-meaning.ts';
import { serversOf } from '../../layouts/servers.ts';
import type { DeclaredServer } from '../../layouts/servers.ts';
import { flatten } from '../../report/outcomes.ts';
import { receivedIn } from '../../report/received.ts';
import type { Received } from '../../report/received.ts';
import { judge, reportOf } from '../../report/report.ts';
import { isComponentKind } from '../../spec/components.ts';
import { withComposedNames } from './comparable.ts';

export interface ReleasePart {
  kind: string;
  name: string;
  /** The real paths of the files and folders that are its alone. */
  paths: string[];
  /** What it says, for one that shares a file: each way in which it is written, and that file. */
  values: { file: string; value: unknown }[];
  servers: ServerMeaning[];
  /** It is of use where no count looks: in the draft, or in a client that we do not run. */
  isUsedElsewhere?: boolean;
}

export interface Release {
  files: Files;
  name: string;
  specVersion: string | null;
  received: Received[];
  /** By an id that is the same in every layout. */
  parts: Map<string, ReleasePart>;
  /** The settings that a client asks each user for. */
  settings: string[];
}

export function partId(kind: string, identity: string): string {
  return `${kind}:${identity}`;
}

function requiredSettingsIn({ json }: Description): string[] {
  return INPUT_FIELDS.flatMap((field) => [...membersOf(valueOf(json.root, field)).values()])
    .filter(({ value }) => valueOf(value, 'required')?.value === true && !valueOf(value, 'default'))
    .map(({ name }) => name);
}

async function partsOf(survey: Survey, manifests: Description[], entries: Description[]): Promise<Release['parts']> {
  const parts: Release['parts'] = new Map();
  function partFor(kind: string, name: string): ReleasePart {
    const part = parts.get(partId(kind, name)) ?? { kind, name, paths: [], values: [], servers: [] };
    parts.set(partId(kind, name), part);
    return part;
  }
  function realPaths(path: string): string[] {
    const real = resolvePath(survey.parts.root, path);
    return 'path' in real && real.path !== '' ? [real.path] : [];
  }
  function addServer(name: string, server: DeclaredServer, isUsedElsewhere: boolean): void {
    const [part, meaning] = [partFor('server', name), meaningOf(server)];
    part.servers.push(meaning);
    part.values.push({ file: server.document.file, value: meaning });
    part.isUsedElsewhere ||= isUsedElsewhere;
  }

  for (const { kind, facts } of survey.components) {
    const part = partFor(kind, KINDS[kind].identityOf(facts));
    const { path } = facts.location;
    if (kind === 'hook') part.name = KINDS.hook.nameOf(facts, false);
    if (KINDS[kind].hasOwnFile)
      part.paths = part.paths.concat(realPaths(path), kind === 'skill' ? realPaths(parentPath(path)) : []);
  }

  const mcp = (await survey.parts.json('mcp.json'))?.json;
  for (const { name, value } of membersOf(valueOf(mcp?.root, 'mcpServers')).values())
    if (mcp) addServer(name, { node: value, document: mcp.document }, false);
  const isPortable = survey.facts.subject.format === 'portable';
  const own = manifests.filter(({ path }) => !isPortable || path !== 'plugin.json');
  for (const { lists, format } of await serverSetsOf(survey.parts, own, entries))
    for (const [name, server] of lists.flatMap(serversOf)) addServer(name, server, format.model === undefined);

  for (const outcome of flatten(reportOf(await judge(survey, { draft: true })).outcome)) {
    const { kind, name, status, location } = outcome;
    if (kind !== 'extension' && (!isComponentKind(kind) || kindOf(kind))) continue;
    const part = partFor(kind === 'extension' ? 'namespace' : kind, name);
    const node = kind === 'extension' ? valueOf(valueOf(manifests[0]?.json.root, 'extensions'), name) : undefined;
    part.values.push({ file: location.path, value: node ? getNodeValue(node) : 'launch' in outcome && outcome.launch });
    if (kind === 'extension') part.paths = part.paths.concat(realPaths(name));
    else part.isUsedElsewhere ||= status === 'loaded';
  }
  return parts;
}

export async function releaseOf(saved: Files): Promise<Release> {
  const files = { ...saved, root: withComposedNames(saved.root) };
  const survey = await surveyPlugin(files, { draft: true });
  const { manifests, entries } = await descriptionsOf(survey.parts);
  const descriptions = [...manifests, ...entries];
  const text = (field: string): string | undefined => textAt(descriptions[0]?.json.root, field);
  return {
    files,
    name: text('name') ?? '',
    specVersion: survey.facts.subject.format === 'portable' ? (survey.facts.version?.id ?? null) : null,
    received: await receivedIn(survey),
    parts: await partsOf(survey, manifests, entries),
    settings: descriptions.flatMap(requiredSettingsIn),
  };
}
