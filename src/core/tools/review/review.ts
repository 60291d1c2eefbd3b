// What to know before installing. These are facts: the format has no permission model, and this gives no score.
import { readBytes, searchableText, sizeOf } from '../../base/files/content.ts';
import { credentialFiles } from '../../base/files/credential-files.ts';
import { resolvePath } from '../../base/files/resolve.ts';
import { parentPath, walk } from '../../base/files/tree.ts';
import type { Files, FolderNode } from '../../base/files/tree.ts';
import { masked } from '../../base/masking/likely.ts';
import { likelySecretsIn } from '../../base/masking/scan.ts';
import { TextDocument } from '../../base/text/document.ts';
import type { LoadOptions } from '../../clients/options.ts';
import { flatten } from '../../report/outcomes.ts';
import { loadPlugin } from '../../report/report.ts';
import type { Launch, Location, Outcome, OutcomeOf } from '../../report/types.ts';
import { titleOf } from '../../report/words.ts';
import type { EntryKind } from '../../spec/components.ts';
import { originOf } from './origin.ts';
import type { CodeOrigin } from './origin.ts';

export interface Review {
  processes: { name: string; kind: EntryKind; launch: Launch; origin: CodeOrigin }[];
  /** Remote servers, and the addresses that a process is given as arguments. */
  connections: { name: string; url: string; launch: Launch }[];
  /** Of the skills that load under any reading, since a real client may well load them. */
  scripts: { path: string; executable: boolean }[];
  tools: { skill: string; tools: string }[];
  /** Only places: no value leaves the core. */
  secrets: Location[];
  /** Files that were too large to search, or were left out of a link. */
  unsearched: number;
  catalogue: { name: string; description: string }[];
  /** At four characters to a token. */
  estimatedTokens: number;
  /** What this client does not load, and another might. */
  notCovered: string[];
}

const SCRIPT =
  /(^|\/)(scripts|bin)\/[^]*(?<!\.(md|txt|json|ya?ml|png|jpe?g|svg))$|\.(sh|bash|zsh|ps1|bat|cmd|py|[cm]?[jt]s|rb|pl|php|lua|r|exe|jar|wasm)$/i;
const WEB_ADDRESS = /\b(https?|wss?):\/\/\S+/;
const LARGEST_SEARCHED = 2 ** 20;
const MOST_SEARCHED = 32 * 2 ** 20;

export async function reviewPlugin(files: Files, options: LoadOptions = {}): Promise<Review> {
  const all = flatten((await loadPlugin(files, options)).outcome);
  const review: Pick<Review, 'processes' | 'connections'> = { processes: [], connections: [] };
  for (const outcome of all) {
    if (!('launch' in outcome) || !outcome.launch || outcome.status !== 'loaded') continue;
    const { name, kind, launch } = outcome;
    const urls =
      launch.transport === 'stdio' ? launch.args.flatMap((arg) => WEB_ADDRESS.exec(arg)?.[0] ?? []) : [launch.url];
    for (const url of urls) review.connections.push({ name, url, launch });
    if (launch.transport === 'stdio')
      review.processes.push({
        name,
        kind,
        launch,
        origin: originOf(files.root, launch.command, launch.args, launch.cwd),
      });
  }

  const skills = all.filter((outcome): outcome is OutcomeOf<'skill'> => outcome.kind === 'skill' && mayLoad(outcome));
  const catalogue = skills
    .filter(({ status }) => status === 'loaded')
    .map(({ name, declaredName, description = '' }) => ({
      name: declaredName ?? name,
      description: masked(description),
    }));
  const characters = catalogue.reduce((sum, { name, description }) => sum + name.length + description.length, 0);
  return {
    ...review,
    scripts: skills.flatMap(({ location }) => scriptsIn(files.root, parentPath(location.path))),
    tools: skills.flatMap(({ name, listedTools, allowedTools = listedTools?.join(' ') }) =>
      allowedTools ? [{ skill: name, tools: masked(allowedTools) }] : [],
    ),
    ...(await findSecrets(files)),
    catalogue,
    estimatedTokens: Math.ceil(characters / 4),
    notCovered: all
      .filter(
        (outcome) =>
          outcome.children.length === 0 &&
          !('present' in outcome) &&
          outcome.kind !== 'plugin' &&
          (outcome.kind === 'extension' || !mayLoad(outcome)),
      )
      .map(titleOf),
  };
}

function mayLoad({ status, loadsIn }: Outcome): boolean {
  return status === 'loaded' || (status === 'failed' && loadsIn !== undefined);
}

/** Symlinks are followed, since an agent would follow them. */
function scriptsIn(
  root: FolderNode,
  folderPath: string,
  seen = new Set<FolderNode>(),
  skillPath = folderPath,
): Review['scripts'] {
  const folder = resolvePath(root, folderPath);
  if (folder.kind !== 'folder' || seen.has(folder.node)) return [];
  seen.add(folder.node);
  return [...walk(folder.node, folderPath)].flatMap(([path, node]) => {
    const target = node.kind === 'link' ? resolvePath(root, path) : undefined;
    if (target?.kind === 'folder') return scriptsIn(root, path, seen, skillPath);
    const file = target?.kind === 'file' ? target.node : node;
    const executable = file.kind === 'file' && file.executable === true;
    return executable || (file.kind === 'file' && SCRIPT.test(path.slice(skillPath.length)))
      ? [{ path, executable }]
      : [];
  });
}

async function findSecrets(files: Files): Promise<Pick<Review, 'secrets' | 'unsearched'>> {
  const secrets: Location[] = [];
  const credentials = credentialFiles(files.root);
  let unsearched = 0;
  let room = MOST_SEARCHED;
  // Configuration lies near the top, so that is searched first.
  const nodes = [...walk(files.root)]
    .map(([path, node]) => ({ path, node, depth: path.split('/').length }))
    .toSorted((a, b) => a.depth - b.depth);
  for (const { path, node } of nodes) {
    if (node.kind !== 'file' || (sizeOf(node.content) === 0 && !node.omitted)) continue;
    const bytes =
      node.omitted === 'withheld' ? undefined : await readBytes(files, node.content, Math.min(room, LARGEST_SEARCHED));
    room -= bytes?.length ?? 0;
    if (!bytes || node.omitted) unsearched++;
    const { text, isExact } = searchableText(bytes ?? new Uint8Array());
    const document = new TextDocument({ path }, text);
    const places = likelySecretsIn(path, document.text).map((span) => document.at(span));
    if (isExact && places.length > 0) secrets.push(...places.slice(0, 100));
    else if (places.length > 0 || (credentials.has(node) && !/\.(example|sample|template)$/.test(path)))
      secrets.push({ path });
  }
  return { secrets, unsearched };
}
