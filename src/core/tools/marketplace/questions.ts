// A marketplace's name and owner. They come from the repository or from the user, and the models say which will do.
import { applyEdits } from '../../base/files/edits.ts';
import { EMPTY_FOLDER } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { writeJson } from '../../base/files/write-json.ts';
import { textAt, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import { verdictsIn } from '../../clients/market-faults.ts';
import { CLAUDE_MARKETPLACE } from '../../formats/claude-code.ts';
import type { MarketFile } from '../../layouts/market-files.ts';
import type { Change } from '../../load/fixes/fix.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { wordingOf } from '../../report/messages/index.ts';
import { keepsEveryLetter, normaliseName } from '../../spec/names.ts';
import type { Plugin } from './plugins.ts';
import { changed, setMember } from './writing.ts';

export const FIELDS = ['name', 'owner'] as const;
type Field = (typeof FIELDS)[number];
export type Answers = Partial<Record<Field, string>>;

export interface Question {
  id: Field;
  /** The answer, or else what the repository tells. Empty if there is neither. */
  value: string;
  /** Why that will not do. */
  fault?: string;
  /** A marketplace file has it already, so there is nothing to ask. */
  isSettled?: true;
}

/** Every client takes it. It is only for trying things out, and is never written. */
export const STAND_IN = 'stand-in';

export function setField(json: JsonFile, field: Field, value: string): Change {
  const owner = valueOf(json.root, 'owner');
  if (field === 'name') return setMember(json, json.root, 'name', value);
  return owner?.type === 'object'
    ? setMember(json, owner, 'name', value)
    : setMember(json, json.root, 'owner', { name: value });
}

export function withNewFile(files: Files, path: string, name: string, owner: string): Files {
  return { ...files, root: applyEdits(files.root, [writeJson(path, { name, owner: { name: owner }, plugins: [] })]) };
}

async function refusalsIn(files: Files): Promise<string[]> {
  return (await verdictsIn(files)).flatMap(({ verdict }) =>
    verdict?.decision.status === 'failed'
      ? verdict.decision.notes.map(wordingOf).map(({ message, hint }) => (hint ? `${message} ${hint}` : message))
      : [],
  );
}

/** Why a client refuses the file for this field's value: the refusal that ends with another value. */
export async function refusalFor(files: Files, json: JsonFile, field: Field): Promise<string | undefined> {
  const others = new Set(await refusalsIn(changed(files, [setField(json, field, STAND_IN)])));
  return (await refusalsIn(files)).find((refusal) => !others.has(refusal));
}

async function questionFor(files: Files, id: Field, given: string): Promise<Question> {
  const value = given.trim();
  if (value === '') return { id, value, fault: `The marketplace needs ${id === 'name' ? 'a name' : 'an owner'}.` };
  const { name = STAND_IN, owner = STAND_IN }: Answers = { [id]: value };
  const alone = withNewFile({ ...files, root: EMPTY_FOLDER }, CLAUDE_MARKETPLACE, name, owner);
  const json = (await verdictsIn(alone)).find(({ verdict }) => verdict)?.verdict?.file.json;
  return { id, value, fault: json && (await refusalFor(alone, json, id)) };
}

function personAt(object: JsonNode | undefined, field: string): string | undefined {
  // As text, it may end in an e-mail or a web address.
  return (textAt(object, field)?.replace(/[<(].*/s, '') ?? textAt(valueOf(object, field), 'name'))?.trim();
}

function agreed(values: readonly (string | undefined)[]): string | undefined {
  const [one, other] = new Set(values.filter(Boolean));
  return other === undefined ? one : undefined;
}

/** What the manifests agree on. A marketplace is named after its repository, its only plugin, or their author. */
function toldBy(plugins: readonly Plugin[], { origin }: Files): Answers {
  const manifests = plugins.flatMap((plugin) => plugin.manifests);
  const owner = agreed(manifests.map((one) => personAt(one, 'author'))) ?? origin;
  const repository = agreed(
    manifests.map(
      (one) => /^https:\/\/[^/]+\/[^/]+\/([\w.-]+?)(\.git)?\/?$/.exec(textAt(one, 'repository') ?? '')?.[1],
    ),
  );
  const source = repository ?? agreed(plugins.map(({ name }) => name)) ?? owner ?? '';
  const name = normaliseName(source, 'skill');
  return { name: keepsEveryLetter(source, name) ? name : undefined, owner };
}

export async function questionsFor(
  files: Files,
  markets: readonly MarketFile[],
  plugins: readonly Plugin[],
  answers: Answers,
): Promise<Record<Field, Question>> {
  const jsons = markets.flatMap(({ json }) => json ?? []);
  const refused: JsonFile[] = [];
  for (const json of jsons) if (await refusalFor(files, json, 'name')) refused.push(json);
  const written: Answers = {
    // Users of the other clients have added it by that name, so only its author may change it.
    name: [...refused, ...jsons].map(({ root }) => textAt(root, 'name')).find(Boolean),
    owner: jsons.map(({ root }) => personAt(root, 'owner')).find(Boolean),
  };
  const told = toldBy(plugins, files);
  async function ask(id: Field): Promise<Question> {
    const value = written[id] ?? '';
    if (!(await questionFor(files, id, value)).fault) return { id, value, isSettled: true };
    // The owner of a reserved name keeps it by giving it again.
    if (value !== '' && answers[id] === value) return { id, value };
    return questionFor(files, id, answers[id] ?? written[id] ?? told[id] ?? '');
  }
  return { name: await ask('name'), owner: await ask('owner') };
}
