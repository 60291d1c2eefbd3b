// The stored format, described in docs/workspaces.md. A record of any other format is left exactly as it is.
import * as v from 'valibot';
import { pinSchema } from '../../../sources/github/pin.ts';
import { optionsSchema, pathSchema } from '../../../sources/schemas.ts';
import { STEP_KINDS } from '../../session/session.ts';
import { hasSeen } from '../merge.ts';
import type { Stamp } from '../merge.ts';

export const FORMAT = 2;
const format = v.picklist([1, FORMAT]);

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

const origin = v.variant('kind', [
  v.object({ kind: v.picklist(['example', 'lesson']), id: v.string() }),
  v.object({ kind: v.literal('new') }),
  v.object({ kind: v.literal('link'), pathsLeftOut: v.number(), lesson: v.optional(v.string()) }),
  // A head of format 1 needs the further fields that its record has.
  v.looseObject({ kind: v.literal('source'), name: v.string() }),
]);

const seen = v.record(v.string(), v.number());

export const workspaceRecord = v.object({
  format,
  id: v.string(),
  name: v.string(),
  hasOwnName: v.optional(v.boolean()),
  origin,
  /** It counts only while no head goes beyond `seen`, so an edit in another tab brings the workspace back. */
  deleted: v.optional(v.object({ at: v.number(), seen })),
});

/** A base, as the edits that make it from nothing. */
export const treeRecord = v.object({ format, id: v.string(), edits });

export const archiveRecord = v.object({ format, id: v.string(), blob: v.blob() });

const source = v.optional(
  v.object({ name: v.string(), plugins: v.number(), plugin: v.string(), github: v.optional(pinSchema) }),
);

const revision = v.object({
  base: v.string(),
  /** From the revision before it in the head, or from the base if that one has another. */
  edits,
  /** Left out when they are those of the revision before it. */
  moves: v.optional(v.array(v.object({ op: v.picklist(['move', 'copy']), from: pathSchema, to: pathSchema }))),
  folder: v.string(),
  source,
  linksUnseen: v.boolean(),
  isArchive: v.optional(v.boolean()),
  origin: v.optional(v.string()),
});

const steps = v.array(
  v.object({
    id: v.string(),
    kind: v.picklist(STEP_KINDS),
    isFromOtherTab: v.optional(v.boolean()),
    label: v.string(),
    path: v.optional(v.string()),
    before: revision,
    after: revision,
  }),
);

const anyHead = {
  workspace: v.string(),
  writer: v.string(),
  seen,
  savedAt: v.number(),
  archives: v.array(v.string()),
};

/** One tab's latest state of a workspace. Its revisions follow each other in the order of these fields. */
const head = v.object({
  format: v.literal(FORMAT),
  ...anyHead,
  trees: v.array(v.string()),
  options: optionsSchema,
  path: v.optional(v.string()),
  isAuthor: v.optional(v.boolean()),
  original: revision,
  past: steps,
  current: revision,
  future: steps,
});

export const sourceOfFormat1 = v.object({
  name: v.string(),
  archive: v.string(),
  root: v.string(),
  plugins: v.number(),
});

const headOfFormat1 = v.object({
  format: v.literal(1),
  ...anyHead,
  options: optionsSchema,
  path: v.optional(v.string()),
  /** From the tree that has the workspace's id. */
  edits,
  linksUnseen: v.boolean(),
  isArchive: v.optional(v.boolean()),
  update: v.optional(v.object({ from: sourceOfFormat1, isEdited: v.boolean() })),
});

export const headRecord = v.variant('format', [head, headOfFormat1]);

/** What a list needs of a head, without checking its files. */
export const headSummary = v.object({
  format,
  ...anyHead,
  trees: v.optional(v.array(v.string())),
  current: v.optional(v.object({ source })),
  update: headOfFormat1.entries.update,
});

/** All of a lesson's progress in format 1. Since then it is one fact, so that two tabs never overwrite each other. */
export const lessonRecord = v.object({
  format,
  id: v.string(),
  answer: v.optional(v.string()),
  hints: v.optional(v.number()),
  done: v.optional(v.boolean()),
});

export type WorkspaceRecord = v.InferOutput<typeof workspaceRecord>;
export type Head = v.InferOutput<typeof head>;
export type HeadOfFormat1 = v.InferOutput<typeof headOfFormat1>;
export type HeadSummary = v.InferOutput<typeof headSummary>;
export type StoredRevision = v.InferOutput<typeof revision>;

export function readAs<Schema extends v.GenericSchema>(
  schema: Schema,
  stored: unknown,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(schema, stored, { abortEarly: true });
  return result.success ? result.output : undefined;
}

export function isDeleted({ deleted }: WorkspaceRecord, heads: readonly Stamp[]): boolean {
  return deleted !== undefined && heads.every((one) => hasSeen(deleted.seen, one));
}
