// The address. Its forms are public and permanent: see docs/sharing.md.

/** A page is shown in place of the workbench. */
export type PageRoute = {
  kind: 'page';
  /** The last three are the parts of the reference. */
  page: 'examples' | 'learn' | 'reference' | 'rules' | 'clients' | 'spec';
  id?: string | undefined;
};

/** A repository, or a link that holds changes to one. */
export type GitHubRoute = { kind: 'github'; address: string } | { kind: 'changes'; data: string };

export type Route =
  | PageRoute
  | { kind: 'home' | 'unknown' }
  | { kind: 'workspace' | 'example' | 'lesson' | 'fixture'; id: string }
  | { kind: 'rule-example'; id: string; side: 'failing' | 'passing' }
  | GitHubRoute
  | { kind: 'link'; version: number; data: string };

export function parseRoute(hash: string): Route {
  const [name = '', ...rest] = hash.replaceAll(/^#|\/$/g, '').split('/');
  const id = rest.join('/').replaceAll(/%2F/gi, '/');
  const side = rest.at(-1);
  if (name === '' && id === '') return { kind: 'home' };
  if (name === 'examples' || name === 'learn' || name === 'reference' || name === 'rules')
    return { kind: 'page', page: name };
  if (name === 'workspace' || name === 'example' || name === 'lesson' || name === 'fixture') return { kind: name, id };
  if (name === 'rule' && (side === 'failing' || side === 'passing'))
    return { kind: 'rule-example', id: rest.slice(0, -1).join('/'), side };
  if (name === 'rule' || name === 'clients' || name === 'spec')
    return { kind: 'page', page: name === 'rule' ? 'rules' : name, id: id || undefined };
  if (name === 'github') return { kind: name, address: rest.join('/') };
  if (name === 'v2') return { kind: 'changes', data: id };
  if (/^v\d+$/.test(name)) return { kind: 'link', version: Number(name.slice(1)), data: id };
  return { kind: 'unknown' };
}
