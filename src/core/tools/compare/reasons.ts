// Why one release needs a bump over another. What clients gain and lose decides, and so does what users must newly supply.
import { isWithin } from '../../base/files/tree.ts';
import { groupBy } from '../../base/group-by.ts';
import { isSameData } from '../../base/same.ts';
import { listed } from '../../base/text/wording.ts';
import { variableOf } from '../../clients/models/needs.ts';
import { FULL_CLIENT, labelOf } from '../../clients/profiles.ts';
import { needs } from '../../clients/rules.ts';
import type { ServerMeaning } from '../../layouts/server-meaning.ts';
import { isFactOf } from '../../load/rules/inspection.ts';
import { code } from '../../masking/quoting.ts';
import type { ExplainedEffect, ExplainedLoss, Loss } from '../../report/effect.ts';
import { traitIn } from '../../report/finding.ts';
import type { Part } from '../../report/received.ts';
import { placeholdersIn } from '../../spec/placeholders.ts';
import type { FileDiff } from '../diff/file-diff.ts';
import { partId } from './release.ts';
import type { Release, ReleasePart } from './release.ts';
import type { Bump } from './version.ts';

export interface Reason {
  bump: Bump;
  /** Backticks mark code. */
  text: string;
}

export interface ComponentChange {
  kind: string;
  name: string;
  change: 'added' | 'removed' | 'changed';
}

/** What differs in the files. `unknown` has the paths that a share link left out. */
interface Differences {
  files: readonly FileDiff[];
  unknown: ReadonlySet<string>;
}

type InClient<One> = One & { client: string };

const LOSSES: Record<Loss['how'], string> = {
  dropped: 'no longer loads',
  'cannot-start': 'can no longer start',
  'cut-short': 'is now cut short',
  unknown: 'may no longer load',
};

function clientsIn(parts: readonly InClient<Part>[]): string {
  const clients = [...new Set(parts.map(({ client }) => client))];
  const real = clients.filter((client) => client !== FULL_CLIENT.id).map(labelOf);
  return listed([
    ...(real.length < clients.length ? ['by the specification'] : []),
    ...(real.length > 0 ? [`in ${listed(real)}`] : []),
  ]);
}

function lossReasons(subject: string, losses: readonly InClient<Loss>[]): Reason[] {
  return Array.from(
    groupBy(losses, ({ how }) => how),
    ([how, own]) => ({ bump: 'major', text: `${subject} ${LOSSES[how]} ${clientsIn(own)}. ${own[0].why}` }),
  );
}

/** Gaining a name or a version of the specification breaks nobody, so only a change or a loss counts. */
function identityReasons(old: Release, next: Release): Reason[] {
  const pairs = {
    'The name': [old.name, next.name],
    'The version of the specification': [old.specVersion, next.specVersion],
  };
  return Object.entries(pairs).flatMap(([what, [was, is]]): Reason[] =>
    was && was !== is
      ? [{ bump: 'major', text: `${what} changed from ${code(was)}${is ? ` to ${code(is)}` : ''}.` }]
      : [],
  );
}

function supplyReasons(subject: string, before: readonly string[], after: readonly string[]): Reason[] {
  const names = [...new Set(after)].filter((name) => !before.includes(name));
  return names.length > 0
    ? [{ bump: 'major', text: `${subject} now needs the user to supply ${listed(names.map(code))}.` }]
    : [];
}

function placeholdersOf({ command = '', args = [], cwd = '', url = '', env, headers }: ServerMeaning): string[] {
  return [command, ...args, cwd, url, ...(env?.values() ?? []), ...(headers?.values() ?? [])].flatMap(placeholdersIn);
}

/** An empty value, and a variable that has no default and that no client sets. */
function openValuesOf(server: ServerMeaning): string[] {
  return [
    ...[...(server.env ?? []), ...(server.headers ?? [])].flatMap(([name, value]) => (value === '' ? name : [])),
    ...placeholdersOf(server).flatMap((placeholder) => variableOf(placeholder) ?? []),
  ];
}

/** By part: what a user must supply in any client. */
function needsIn({ received, parts }: Release): (id: string) => string[] {
  const byId = groupBy(
    received.flatMap(({ components }) => components),
    ({ kind, identity }) => partId(kind, identity),
  );
  return (id) => [
    ...(parts.get(id)?.servers.flatMap(openValuesOf) ?? []),
    ...(byId.get(id) ?? [])
      .flatMap(({ decision }) => decision.notes)
      .flatMap((note) => (isFactOf(note, needs) ? (note.data.detail?.split(', ') ?? []) : [])),
  ];
}

function transportReasons(subject: string, was: ReleasePart, is: ReleasePart): Reason[] {
  const [before, after] = [was, is].map(({ servers }) => servers.map(({ type }) => type ?? 'streamable-http'));
  const [from, to] = [before?.find((type) => !after?.includes(type)), after?.find((type) => !before?.includes(type))];
  return from && to ? [{ bump: 'major', text: `${subject} changed its type from ${code(from)} to ${code(to)}.` }] : [];
}

/** Some clients pass these on as text. Unless one is where the server is or starts, that seldom stops it. */
function onlyAddsOptionalVariables(was: ReleasePart, is: ReleasePart, { fact }: ExplainedLoss): boolean {
  const known = was.servers.flatMap(placeholdersOf);
  const added = is.servers.flatMap(placeholdersOf).filter((one) => !known.includes(one));
  const places = is.servers.flatMap(({ command, cwd, url }) => placeholdersOf({ command, cwd, url }));
  return (
    added.includes((fact && traitIn(fact)?.detail) ?? '') &&
    added.every((one) => !places.includes(one) && /^\$\{(\w+:-.*|\w+_PROJECT_DIR)\}$/.test(one))
  );
}

function isAltered(was: ReleasePart, is: ReleasePart, { files, unknown }: Differences): boolean {
  const shared = is.paths.filter((path) => was.paths.includes(path));
  const hasOwn = ({ values }: ReleasePart, other: ReleasePart): boolean =>
    values.some(({ value }) => !other.values.some((one) => isSameData(one.value, value)));
  return (
    ((hasOwn(was, is) || hasOwn(is, was)) && ![...was.values, ...is.values].some(({ file }) => unknown.has(file))) ||
    (shared.length > 0 ? shared : is.paths).some((own) => files.some(({ path }) => isWithin(path, own)))
  );
}

export function reasonsFor(
  old: Release,
  next: Release,
  effects: readonly ExplainedEffect[],
  differences: Differences,
): { reasons: Reason[]; components: ComponentChange[] } {
  const byPart = <One extends Part>(partsOf: (effect: ExplainedEffect) => One[]): Map<string, InClient<One>[]> =>
    groupBy(
      effects.flatMap((effect) => partsOf(effect).map((part) => ({ ...part, client: effect.client }))),
      ({ kind, identity }) => partId(kind, identity),
    );
  const [losses, gains] = [byPart(({ lost }) => lost), byPart(({ gained }) => gained)];
  const plugin = partId('plugin', '');
  // For these, one reason covers every component.
  const newClients = gains.get(plugin)?.map(({ client }) => client) ?? [];
  const [oldNeeds, newNeeds] = [needsIn(old), needsIn(next)];
  const gainReasons = (subject: string, gained: readonly InClient<Part>[] | undefined): Reason[] =>
    gained?.[0] ? [{ bump: 'minor', text: `${subject} now loads ${clientsIn(gained)}.` }] : [];

  function partReasons(id: string, subject: string): Reason[] {
    const [was, is, lost = []] = [old.parts.get(id), next.parts.get(id), losses.get(id)];
    if (!was) return [{ bump: 'minor', text: `${subject} was added.` }];
    if (!is) {
      const isLoss = lost.length > 0 || was.isUsedElsewhere;
      return [
        {
          bump: isLoss ? 'major' : 'patch',
          text: `${subject} was removed${isLoss ? ' or renamed' : ''}.`,
        },
      ];
    }
    const mild = lost.filter((loss) => onlyAddsOptionalVariables(was, is, loss));
    const isKnown = ![...was.values, ...is.values].some(({ file }) => differences.unknown.has(file));
    const reasons: Reason[] = [
      ...(isKnown
        ? [...supplyReasons(subject, oldNeeds(id), newNeeds(id)), ...transportReasons(subject, was, is)]
        : []),
      ...lossReasons(
        subject,
        lost.filter((loss) => !mild.includes(loss)),
      ),
      ...(mild[0]
        ? [
            {
              bump: 'patch' as const,
              text: `${subject} has a new variable that users need not set. Try it ${clientsIn(mild)}: ${mild[0].why}`,
            },
          ]
        : []),
      ...gainReasons(
        subject,
        gains.get(id)?.filter(({ client }) => !newClients.includes(client)),
      ),
    ];
    if (reasons.length > 0) return reasons;
    if (Boolean(was.isUsedElsewhere) !== Boolean(is.isUsedElsewhere))
      return is.isUsedElsewhere
        ? [{ bump: 'minor', text: `${subject} is now there for more clients.` }]
        : [{ bump: 'major', text: `${subject} is no longer there for some clients.` }];
    return isAltered(was, is, differences) ? [{ bump: 'patch', text: `${subject} changed.` }] : [];
  }

  const reasons = [
    ...identityReasons(old, next),
    ...lossReasons('The plugin', losses.get(plugin) ?? []),
    ...supplyReasons('The plugin', old.settings, next.settings),
    ...gainReasons('The plugin', gains.get(plugin)),
  ];
  const components: ComponentChange[] = [];
  for (const [id, { kind, name }] of new Map([...old.parts, ...next.parts])) {
    const own = partReasons(id, `The ${kind} ${code(name)}`);
    const change = !old.parts.has(id) ? 'added' : next.parts.has(id) ? 'changed' : 'removed';
    if (own.length > 0) components.push({ kind, name, change });
    for (const reason of own) reasons.push(reason);
  }
  return { reasons, components };
}
