// What clients loaded before the conversion, and would lose by it.
import { getNodeValue } from 'jsonc-parser';
import { applyEdits } from '../../base/files/edits.ts';
import { nodeAt, parentPath } from '../../base/files/tree.ts';
import { writeJson } from '../../base/files/write-json.ts';
import { Refusal } from '../../base/limits.ts';
import { membersOf, textAt, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { ComponentKind } from '../../clients/kinds.ts';
import { RUN_CLIENTS } from '../../clients/profiles.ts';
import type { ModelRun } from '../../clients/run/model-run.ts';
import { CLAUDE_MANIFEST } from '../../formats/claude-code.ts';
import { isUsablePath } from '../../formats/codex.ts';
import { COPILOT_LSP_FILES, COPILOT_PORTABLE_HOOKS, COPILOT_PORTABLE_LSP } from '../../formats/github-copilot.ts';
import { readSyncRecord, writeSyncRecord } from '../../layouts/sync-record.ts';
import { editsOf } from '../../load/fixes/fix.ts';
import { removeMember } from '../../load/fixes/json-changes.ts';
import { readJsonAt } from '../../load/reading/json-file.ts';
import { code } from '../../masking/quoting.ts';
import { effectOf } from '../../report/effect.ts';
import { wordingOf } from '../../report/messages/index.ts';
import type { Item } from '../item.ts';
import { keepParts } from '../sync/keep-parts.ts';
import type { OldPlugin } from './old-plugin.ts';
import type { Plan } from './plan.ts';

function loadsAny({ found }: ModelRun, kind: ComponentKind): boolean {
  return found[kind].entries.some(({ decision }) => decision.status === 'loaded');
}

/** OpenClaw has commands only in Claude Code's format. It takes a plugin with no manifest for that, until there is a portable one. */
async function keepClaudeFormat(plan: Plan, { runs }: OldPlugin): Promise<void> {
  const before = runs.find(({ client }) => client.id === 'openclaw');
  if (plan.wasPortable || !before || before.layout?.manifest || !loadsAny(before, 'command')) return;
  const { json } = await readJsonAt(plan.files, 'plugin.json');
  const folder = nodeAt(plan.files.root, parentPath(CLAUDE_MANIFEST));
  if (!json || (folder && folder.kind !== 'folder') || nodeAt(plan.files.root, CLAUDE_MANIFEST)) return;
  const edit = writeJson(CLAUDE_MANIFEST, { name: textAt(json.root, 'name') });
  // Claude Code may refuse a manifest beside an entry that stands in for one.
  const effects = await effectOf(plan.source, { ...plan.source, root: applyEdits(plan.source.root, [edit]) });
  if (effects.some(({ lost }) => lost.length > 0)) return;
  plan.apply([edit]);
  plan.changed.push({
    subject: `\`${CLAUDE_MANIFEST}\``,
    why: 'It is added, so that OpenClaw still loads the commands.',
  });
}

/** Copilot may have read the `plugin.json` that is rewritten. Its paths go to the record, and any hooks or language servers in it to a file. */
async function rememberManifest(plan: Plan, { source, manifest, parts, runs }: OldPlugin): Promise<void> {
  const copilot = runs.find(({ client }) => client.id === 'github-copilot');
  const record = await readSyncRecord(plan.files);
  const isRewritten = nodeAt(plan.source.root, source.id) !== nodeAt(plan.files.root, source.id);
  if (!record || !isRewritten || copilot?.layout?.manifest !== source.id) return;
  const fields = [...membersOf(manifest?.root).values()].filter(({ name }) =>
    /^(commands|agents|hooks|lspServers)$/.test(name),
  );
  const former = new Map<string, unknown>(fields.map(({ name, value }) => [name, getNodeValue(value)]));
  for (const [field, path] of Object.entries({ hooks: COPILOT_PORTABLE_HOOKS, lspServers: COPILOT_PORTABLE_LSP })) {
    if (membersOf(valueOf(manifest?.root, field)).size === 0 || nodeAt(plan.files.root, path)) continue;
    plan.apply([writeJson(path, { [field]: former.get(field) })]);
    plan.changed.push({ subject: `\`${field}\``, why: `They move to \`${path}\`.` });
    former.set(field, {});
  }
  const usual = ['commands', 'agents', 'hooks', 'hooks.json', ...COPILOT_LSP_FILES];
  const hasParts = former.size > 0 || usual.some((path) => nodeAt(parts.root, path));
  if (hasParts) plan.apply(writeSyncRecord(record, { ...record, formerManifest: Object.fromEntries(former) }));
}

/** Codex's `hooks` was carried over as written. If hooks loaded by it, `keepParts` names them as one file instead. */
async function dropCarriedHooks(plan: Plan, { format, runs }: OldPlugin): Promise<void> {
  if (plan.wasPortable || !format.extension) return;
  const { json } = await readJsonAt(plan.files, 'plugin.json');
  const hooks = membersOf(valueOf(valueOf(json?.root, 'extensions'), format.extension.namespace)).get('hooks');
  if (!json || !hooks || isUsablePath(textOf(hooks.value) ?? '')) return;
  if (runs.some((run) => run.client.id === 'codex' && loadsAny(run, 'hook')))
    plan.apply(editsOf(removeMember(json.document, hooks)));
}

/** No count has the hooks of a file that we did not read, so their loss would go untold. */
function refuseUnreadHooks({ runs }: OldPlugin): void {
  for (const {
    path,
    decision: { cause },
  } of runs.flatMap(({ found }) => found.hook.sources))
    if (cause?.rule.limit) throw new Refusal(`The hooks in ${code(path)} could be lost. ${wordingOf(cause).message}`);
}

/** `skills` has the name of each skill that was copied, and where it came from. */
export async function keepOldParts(plan: Plan, old: OldPlugin, skills: ReadonlyMap<string, string>): Promise<void> {
  refuseUnreadHooks(old);
  await rememberManifest(plan, old);
  await dropCarriedHooks(plan, old);
  await keepClaudeFormat(plan, old);
  const copied = new Map(Array.from(skills, ([name, from]) => [`skills/${name}`, from]));
  const { edits, kept, cautions, conflicts } = await keepParts(plan.files, RUN_CLIENTS, copied);
  plan.apply(edits);
  plan.changed.push(...kept.map((item): Item => ({ ...item, isKept: true })));
  plan.cautions.push(...cautions, ...conflicts);
}
