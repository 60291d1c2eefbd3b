// The stored format, described in docs/workspaces.md. A record of any other format is left exactly as it is.
import * as v from 'valibot';
import { optionsSchema, pathSchema } from '../../../sources/schemas.ts';

export const FORMAT = 1;
const format = v.literal(FORMAT);

const content = v.union([
  v.object({ key: v.string(), size: v.number() }),
  v.object({ text: v.string() }),
  v.object({ bytes: v.custom<Uint8Array>((value) => value instanceof Uint8Array) }),
]);

const entry = v.variant('kind', [
  v.object({
    kind: v.literal('file'),
    content,
    executable: v.optional(v.boolean()),
    omitted: v.optional(v.picklist(['partial', 'withheld'])),
    irregular: v.optional(v.literal(true)),
  }),
  v.object({ kind: v.literal('link'), target: v.string() }),
  v.object({ kind: v.literal('folder') }),
]);

const edits = v.array(
  v.variant('op', [
    v.object({ op: v.literal('put'), path: pathSchema, entry }),
    v.object({ op: v.literal('remove'), path: pathSchema }),
  ]),
);

const source = v.object({
  kind: v.literal('source'),
  name: v.string(),
  archive: v.string(),
  root: v.string(),
  plugins: v.number(),
});

const origin = v.variant('kind', [
  v.object({ kind: v.picklist(['example', 'lesson']), id: v.string() }),
  v.object({ kind: v.literal('new') }),
  v.object({ kind: v.literal('link'), pathsLeftOut: v.number(), lesson: v.optional(v.string()) }),
  source,
]);

export const workspaceRecord = v.object({
  format,
  id: v.string(),
  name: v.string(),
  hasOwnName: v.optional(v.boolean()),
  origin,
});

/** A tree, as the edits that make it from nothing: a workspace as first opened, or all of a source. */
export const treeRecord = v.object({ format, id: v.string(), edits });

export const archiveRecord = v.object({ format, id: v.string(), blob: v.blob() });

/** One tab's latest state of a workspace. No other tab writes to it, so it can be written blind, with no read first. */
export const headRecord = v.object({
  format,
  workspace: v.string(),
  writer: v.string(),
  /** How many saves of each writer this state includes. */
  seen: v.record(v.string(), v.number()),
  savedAt: v.number(),
  /** From the files as first opened. */
  edits,
  archives: v.array(v.string()),
  linksUnseen: v.boolean(),
  isArchive: v.optional(v.boolean()),
  update: v.optional(v.object({ from: source, isEdited: v.boolean() })),
  options: optionsSchema,
  path: v.optional(v.string()),
});

export const lessonRecord = v.object({
  format,
  id: v.string(),
  answer: v.optional(v.string()),
  hints: v.number(),
  done: v.boolean(),
});

export type WorkspaceRecord = v.InferOutput<typeof workspaceRecord>;
export type Head = v.InferOutput<typeof headRecord>;

export function readAs<Schema extends v.GenericSchema>(
  schema: Schema,
  stored: unknown,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(schema, stored, { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** Whether a state holds all that a head's writer had done by then. */
export function includes(seen: Head['seen'], head: Pick<Head, 'seen' | 'writer'>): boolean {
  return (seen[head.writer] ?? 0) >= (head.seen[head.writer] ?? 0);
}
