// The link formats, described in docs/sharing.md. Printed links depend on them: add to them, and never change them.
import * as v from 'valibot';
import type { Entry, Put } from '../../core/base/files/edits.ts';
import type { FolderNode } from '../../core/base/files/tree.ts';
import { OWNER, pinSchema } from '../github/pin.ts';
import { optionsSchema, pathSchema } from '../schemas.ts';

/** A link of version 1 holds a plugin's files. One of version 2 holds a commit on GitHub, and changes to it. */
export const LINK_VERSIONS = { files: 1, changes: 2 } as const;
/** The first bytes give the length of the rest, which is how a cut link can be told apart from an altered one. */
export const LENGTH_BYTES = 3;

const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const fileSchema = v.object({
  path: pathSchema,
  text: v.optional(v.string()),
  base64: v.optional(v.string()),
  link: v.optional(v.string()),
  folder: v.optional(v.literal(true)),
  executable: v.optional(v.boolean()),
  omitted: v.optional(v.picklist(['partial', 'withheld'])),
  irregular: v.optional(v.literal(true)),
});

export const payloadSchema = v.object({
  name: v.optional(v.string()),
  files: v.array(fileSchema),
  /** The plugin's folder in a repository, and files of that repository, with paths from its top. */
  around: v.optional(v.object({ folder: pathSchema, files: v.array(fileSchema) })),
  origin: v.optional(v.pipe(v.string(), v.regex(OWNER))),
  open: v.optional(v.object({ path: v.string(), line: v.optional(wholeNumber) })),
  options: v.optional(optionsSchema),
  /** How many of the plugin's files and symlinks the link does not even list. */
  pathsLeftOut: v.optional(wholeNumber),
  linksUnseen: v.optional(v.boolean()),
  isArchive: v.optional(v.boolean()),
  /** The lesson that these files are an attempt at, and the prediction made in it. */
  lesson: v.optional(v.object({ id: v.string(), answer: v.optional(v.string()) })),
  /** It holds work that is saved nowhere else, so it is saved as soon as it opens. */
  keep: v.optional(v.boolean()),
});

const changeSchema = v.object({
  ...fileSchema.entries,
  remove: v.optional(v.literal(true)),
  from: v.optional(pathSchema),
  splices: v.optional(v.array(v.tuple([wholeNumber, wholeNumber, v.string()]))),
});

export const changesSchema = v.object({
  github: v.omit(pinSchema, ['submodules']),
  changes: v.array(changeSchema),
  ...v.pick(payloadSchema, ['open', 'options', 'keep']).entries,
});

export type SharedChanges = v.InferOutput<typeof changesSchema>;
export type LinkChange = SharedChanges['changes'][number];

export type Payload = v.InferOutput<typeof payloadSchema>;
export type PayloadFile = Payload['files'][number];

/** All that a link carries besides the files. */
export type LinkSettings = Omit<Payload, 'files' | 'around'>;

export interface Shared extends LinkSettings {
  /** It holds all of its content. */
  root: FolderNode;
  /** A repository that has `root` as this folder. */
  around?: { folder: string; root: FolderNode };
}

export function toBase64Url(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_byte, index) => binary.charCodeAt(index));
}

export function putOf({ path, text = '', base64, link, folder, ...flags }: PayloadFile): Put {
  const content = base64 === undefined ? { text } : { bytes: fromBase64Url(base64) };
  const entry: Entry = folder
    ? { kind: 'folder' }
    : link === undefined
      ? { kind: 'file', content, ...flags }
      : { kind: 'link', target: link };
  return { op: 'put', path, entry };
}
