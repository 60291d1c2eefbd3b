// The schemas of clients' manifests, hooks files and marketplaces. Each has the fields of all clients, and says who knows which.
import manifests from '../../../../schemas/client-manifests.schema.json' with { type: 'json' };
import { listed } from '../../base/text/wording.ts';
import { CLAUDE_FORMAT } from '../../formats/claude-code.ts';
import { CODEX_FORMAT } from '../../formats/codex.ts';
import { CURSOR_FORMAT } from '../../formats/cursor.ts';
import type { Fields } from '../../formats/fields.ts';
import type { Format } from '../../formats/format.ts';
import { COPILOT_FORMAT } from '../../formats/github-copilot.ts';
import { HOOK_FORMS } from '../../formats/hooks.ts';
import type { HookForm } from '../../formats/hooks.ts';
import { COMMAND_KEYS } from '../../formats/index.ts';
import { MARKETPLACE_FORMS } from '../../formats/marketplace-fields.ts';
import type { MarketplaceForm } from '../../formats/marketplace-fields.ts';
import { ROOT_PLACEHOLDER } from '../../spec/placeholders.ts';
import type { Schema } from '../../spec/schemas.ts';

const { shared, claude, codex, copilot, cursor } = manifests.$defs;
const MANIFESTS = new Map<Format, Schema>([
  [CLAUDE_FORMAT, claude],
  [CODEX_FORMAT, codex],
  [COPILOT_FORMAT, copilot],
  [CURSOR_FORMAT, cursor],
]);

/** `own` are the clients that the file is for. Their fields come first, in their words. */
function mergedFrom<Form extends { client: string }>(
  forms: readonly Form[],
  own: readonly Form[],
  fieldsOf: (form: Form) => Fields | undefined,
): Fields {
  const all = new Map(forms.map((form) => [form, fieldsOf(form) ?? {}]));
  const fields: Fields = {};
  for (const form of [...own, ...forms])
    for (const [name, field] of Object.entries(all.get(form) ?? {})) {
      const knowers = forms.filter((other) => all.get(other)?.[name]);
      const description = `${field.description ?? ''} Known to ${listed(knowers.map(({ client }) => client))}.`;
      fields[name] ??= { ...field, description, 'x-foreign': !own.includes(form) };
    }
  return fields;
}

function merged(own: readonly HookForm[], fieldsOf: (form: HookForm) => Fields | undefined): Fields {
  return mergedFrom(HOOK_FORMS, own, fieldsOf);
}

function changed(fields: Fields, change: (name: string) => Schema | false): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, { ...field, ...change(name) }]));
}

function handlerOf({ handler, format: { variables } }: HookForm): Fields {
  const root = variables.root ? `\${${variables.root}}` : ROOT_PLACEHOLDER;
  return changed(handler, (name) => (name === 'args' || COMMAND_KEYS.includes(name)) && { 'x-root': root });
}

function eventsOf(own: readonly HookForm[]): Fields {
  const handler = { properties: merged(own, handlerOf) };
  const entry = merged(own, (form) => ({ ...(form.isFlat && handlerOf(form)), ...form.group }));
  const items = { properties: changed(entry, (name) => name === 'hooks' && { items: handler }) };
  return changed(
    merged(own, ({ events }) => events),
    () => ({ items }),
  );
}

export function hooksSchema(own: readonly HookForm[]): Schema {
  const fields = merged(own, ({ top }) => top);
  return { properties: changed(fields, (name) => name === 'hooks' && { properties: eventsOf(own) }) };
}

/** Gives `undefined` for a format whose manifest we have not described. */
export function manifestSchema(format: Format): Schema | undefined {
  if (!MANIFESTS.has(format)) return undefined;
  const own = HOOK_FORMS.filter((form) => form.format === format);
  const fields = merged(own, (form) => MANIFESTS.get(form.format)?.properties);
  const [file, events] = [hooksSchema(own).properties ?? {}, eventsOf(own)];
  const [used, unused] = own.some(({ wrapsInline }) => wrapsInline) ? [file, events] : [events, file];
  const inline = { properties: { ...used, ...changed(unused, () => ({ 'x-foreign': true })) } };
  const withHooks = changed(fields, (name) => name === 'hooks' && { ...inline, items: inline });
  return { properties: { ...shared.properties, ...withHooks } };
}

/** An entry may say what the client's manifest says. Its own fields come first, in their own words. */
function entryOf({ format, entry, takes, caveat }: MarketplaceForm): Fields {
  const taken = Object.entries(MANIFESTS.get(format)?.properties ?? {}).filter(
    ([name]) => takes?.includes(name) ?? true,
  );
  const described = taken.map(([name, field]): [string, Schema] => [
    name,
    { ...field, description: [field.description, caveat].join(' ').trim() },
  ]);
  return { ...entry, ...shared.properties, ...Object.fromEntries(described), ...entry };
}

/** For a file of no one format, every client's fields are offered. */
export function marketplaceSchema(format: Format): Schema {
  const ofFormat = MARKETPLACE_FORMS.filter((form) => form.format === format);
  const own = ofFormat.length > 0 ? ofFormat : MARKETPLACE_FORMS;
  const at = (fieldsOf: (form: MarketplaceForm) => Fields | undefined): Fields =>
    mergedFrom(MARKETPLACE_FORMS, own, fieldsOf);
  const fields = at(entryOf);
  const hooks = manifestSchema(format)?.properties?.hooks;
  const entry = changed(fields, (name) =>
    name === 'source'
      ? { properties: at(({ source }) => source) }
      : name === 'hooks' && { properties: hooks?.properties, items: hooks?.items },
  );
  return {
    properties: changed(
      at(({ top }) => top),
      (name) =>
        name === 'plugins'
          ? { items: { properties: entry } }
          : name === 'metadata' && { properties: at(({ metadata }) => metadata) },
    ),
  };
}

/** §8.1: what clients read from their namespaces in a portable manifest. */
export function withExtensions(manifest: Schema): Schema {
  const namespaces = HOOK_FORMS.flatMap(({ format, client }): [string, Schema][] => {
    if (!format.extension) return [];
    const { namespace, fields } = format.extension;
    const known = Object.entries(manifestSchema(format)?.properties ?? {}).filter(([name]) => fields.includes(name));
    const description = `The settings of ${client}. Every other client ignores them.`;
    return [[namespace, { type: 'object', description, properties: Object.fromEntries(known) }]];
  });
  const properties = Object.fromEntries(namespaces);
  return {
    ...manifest,
    properties: changed(manifest.properties ?? {}, (name) => name === 'extensions' && { properties }),
  };
}
