import * as v from 'valibot';

export const OWNER = /^[\w-]{1,39}$/;
export const REPOSITORY = /^(?!\.\.?$)[\w.-]{1,100}$/;
export const OBJECT_ID = /^[0-9a-f]{40}$/;

/** The commit of a repository that some files are. Saved workspaces and links hold it. */
export const pinSchema = v.object({
  owner: v.pipe(v.string(), v.regex(OWNER)),
  repository: v.pipe(v.string(), v.regex(REPOSITORY)),
  /** The branch, tag or commit that was asked for. Left out for the default branch. */
  ref: v.optional(v.string()),
  commit: v.pipe(v.string(), v.regex(OBJECT_ID)),
  /** They are not read, and appear in the files as empty folders. */
  submodules: v.optional(v.array(v.string())),
});

export type Pin = v.InferOutput<typeof pinSchema>;
