// Finds everything that a plugin declares to be run, in every layout.
import { leavesAt } from '../base/files/leaves.ts';
import { resolvePath } from '../base/files/resolve.ts';
import type { Files, FolderNode } from '../base/files/tree.ts';
import { itemsOf, membersOf, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import { CLAUDE_FORMAT } from '../formats/claude-code.ts';
import type { SkillSearch } from '../formats/format.ts';
import { GEMINI_FORMAT, GEMINI_HOOKS } from '../formats/gemini-cli.ts';
import { COPILOT_EXTENSIONS, COPILOT_FOLDER } from '../formats/github-copilot.ts';
import { placesThatHold } from '../formats/index.ts';
import { CODE_FIELDS } from '../formats/other.ts';
import { locate, readJsonAt } from '../load/reading/json-file.ts';
import type { LayoutBudget } from './budget.ts';
import { declarationsIn, holdersAround, namespaceFoldersIn, pathNamedBy, valuesOfField } from './declarations.ts';
import type { Declaration, Holder, IntendedClient } from './declarations.ts';
import { lockFileIn, newSourceIn, packageInstall, sourceCommandsIn } from './installs.ts';
import { InventoryBuilder } from './inventory-builder.ts';
import type { Inventory } from './inventory-builder.ts';
import { searchAll } from './skill-search.ts';

/** Paths that the clients' models lead to, so that the inventory holds at least what they load. */
type KnownPaths = Record<'skill' | 'server', readonly string[]>;

const SKILL_DEPTH = 6;

/** Many manifests may name one file. */
function onceEach(root: FolderNode, declarations: readonly Declaration[]): Declaration[] {
  const firsts = new Map<string | Declaration, { first: Declaration; writtenFor: Set<IntendedClient> }>();
  for (const declaration of declarations) {
    const found = 'path' in declaration ? resolvePath(root, declaration.path) : undefined;
    const key = found && 'path' in found ? `${declaration.holds} ${found.path}` : declaration;
    const group = firsts.get(key) ?? { first: declaration, writtenFor: new Set() };
    for (const client of declaration.writtenFor) group.writtenFor.add(client);
    firsts.set(key, group);
  }
  return Array.from(firsts.values(), ({ first, writtenFor }) => ({ ...first, writtenFor: [...writtenFor] }));
}

/** The widest search of any client, at every path that a manifest names. */
function skillFiles(root: FolderNode, holders: readonly Holder[]): string[] {
  const named = holders.flatMap((holder) =>
    valuesOfField(valueOf(holder.node, 'skills')).flatMap((node) => {
      const pointer = textOf(node);
      return pointer === undefined ? [] : pathNamedBy(root, holder, pointer).replace(/\/SKILL\.md$/, '');
    }),
  );
  const folders = new Set(['skills', ...namespaceFoldersIn(root).map((folder) => `${folder}/skills`), ...named]);
  const searches = Array.from(folders, (path): SkillSearch => ({
    path,
    depth: SKILL_DEPTH,
    itself: 'too',
    entersSkills: true,
  }));
  return [
    'SKILL.md',
    ...(resolvePath(root, 'skills').kind === 'escapes' ? ['skills'] : []),
    ...searchAll(root, searches, true).map(({ path }) => path),
  ];
}

/** Throws a `Refusal` if the plugin declares more than the budget allows. */
export async function inventoryOf(files: Files, known: KnownPaths, budget: LayoutBudget): Promise<Inventory> {
  const { root } = files;
  const builder = new InventoryBuilder(files, budget);
  const { holders, unreadable, marketplaces, isWhole } = await holdersAround(files, budget);
  // Clients' fields in `plugin.json` are read here too.
  budget.addValues(holders.find(({ meantFor }) => meantFor.via === 'plugin.json')?.node);
  if (!isWhole) builder.gap('too-large', { path: '../' });
  for (const path of unreadable)
    if (path.startsWith('../') || (await builder.text(path))) builder.gap('unreadable', { path });
  for (const path of marketplaces) builder.gap('other-plugins', { path });
  builder.add({ actions: await sourceCommandsIn(files) }, [{ via: 'source', client: CLAUDE_FORMAT.client }]);
  const { field, folder } = COPILOT_EXTENSIONS;
  for (const via of [folder, `${COPILOT_FOLDER}/${folder}`]) builder.extensions(via, { via: COPILOT_FOLDER });
  for (const holder of holders) {
    const { document, node, meantFor } = holder;
    builder.add({ actions: newSourceIn(holder) }, [meantFor]);
    for (const item of valuesOfField(valueOf(node, field))) {
      const pointer = textOf(item);
      if (pointer)
        builder.extensions(pathNamedBy(root, holder, pointer), { via: COPILOT_FOLDER }, locate(document, item));
    }
    const [dependency] = itemsOf(valueOf(node, 'dependencies'));
    if (dependency) builder.gap('other-plugins', locate(document, dependency));
    const workflows = valueOf(node, 'workflows');
    if (workflows) builder.gap('client-code', locate(document, workflows));
  }

  const declarations = declarationsIn(root, holders);
  // For a model, a manifest with servers in it is a source too.
  const taken = new Set(holders.map(({ document }) => document.location.path));
  for (const declaration of declarations)
    if ('path' in declaration && declaration.holds === 'servers') taken.add(declaration.path);
  for (const path of new Set(known.server))
    if (!taken.has(path)) declarations.push({ holds: 'servers', path, writtenFor: [] });
  for (const { meantFor } of holders)
    if (meantFor.client === GEMINI_FORMAT.client)
      declarations.push({ holds: 'hooks', path: GEMINI_HOOKS, writtenFor: [meantFor] });
  for (const declaration of onceEach(root, declarations)) await builder.declaration(declaration);
  for (const path of new Set([...known.skill, ...skillFiles(root, holders)])) await builder.prompt('skill', path, []);

  for (const { path } of placesThatHold('code'))
    if (resolvePath(root, path).kind !== 'missing') builder.gap('client-code', { path });
  const { json } = await readJsonAt(files, 'package.json');
  for (const { name, key } of membersOf(json?.root).values())
    if (json && CODE_FIELDS.includes(name)) builder.gap('client-code', locate(json.document, key));
  const lock = lockFileIn(root);
  if (lock && (await builder.text('package.json'))) {
    if (!json) builder.gap('unreadable', { path: 'package.json' });
    const actions = packageInstall(lock, json?.root, await builder.text(lock.path));
    builder.add({ actions }, [{ via: lock.path, client: CLAUDE_FORMAT.client }]);
  }
  for (const path of namespaceFoldersIn(root))
    if (leavesAt(root, path).some((leaf) => !builder.hasRead(leaf))) builder.gap('client-folder', { path });
  return { ...builder.inventory, holders };
}
