import { resolvePath } from './resolve.ts';
import { walk } from './tree.ts';
import type { FolderNode, TreeNode } from './tree.ts';

const CREDENTIAL_FILE =
  /(^|\/)(\.env([.-][^/]*)?|\.envrc|\.dev\.vars|[^/]*\.(env|pem|key|p8|p12|pfx|jks|keystore|ppk|kdbx|tfvars)|id_(rsa|dsa|ecdsa|ed25519)\w*|\.(npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials)|\.?(credentials|secrets)(\.(json|ya?ml|toml|txt))?)$/i;

export function isCredentialFile(path: string): boolean {
  return CREDENTIAL_FILE.test(path);
}

/** The files that exist to hold credentials, whatever is in them, and what symlinks of such a name lead to. */
export function credentialFiles(root: FolderNode): Set<TreeNode> {
  const files = new Set<TreeNode>();
  for (const [path] of walk(root)) {
    const end = isCredentialFile(path) ? resolvePath(root, path) : undefined;
    if (end?.kind === 'file') files.add(end.node);
  }
  return files;
}
