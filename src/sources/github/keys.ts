// The key of a file on GitHub names its content and its place. Saved workspaces hold these keys: their form is permanent.
import type { StoredContent } from '../../core/base/files/tree.ts';
import { ON_GITHUB } from '../archive.ts';
import type { Pin } from './pin.ts';

export interface GitHubFile extends Pick<Pin, 'owner' | 'repository' | 'commit'> {
  /** Git's id for the content, which is the same in every commit and at every path. */
  blob: string;
  path: string;
}

export function keyOf({ blob, owner, repository, commit, path }: GitHubFile): string {
  return [ON_GITHUB, blob, owner, repository, commit, path].join(':');
}

/** Gives `undefined` for content that is kept elsewhere. */
export function gitHubFileOf({ key }: StoredContent): GitHubFile | undefined {
  const [source, blob = '', owner = '', repository = '', commit = '', ...path] = key.split(':');
  return source === ON_GITHUB ? { blob, owner, repository, commit, path: path.join(':') } : undefined;
}
