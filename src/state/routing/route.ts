// The address. Its forms are public and permanent: see docs/links.md.
import { create } from 'zustand';
import { isEmbed } from '../shell/embed.ts';

/** A page stands in place of the workbench. */
export type PageRoute = { kind: 'page'; page: 'examples' | 'learn' | 'rules'; rule?: string };

export type Route =
  | PageRoute
  | { kind: 'home' | 'unknown' }
  | { kind: 'workspace' | 'example' | 'lesson'; id: string }
  | { kind: 'rule-example'; id: string; side: 'failing' | 'passing' }
  | { kind: 'link'; version: number; data: string };

export function parseRoute(hash: string): Route {
  const [name = '', ...rest] = hash.replace(/^#/, '').split('/');
  const id = rest.join('/').replaceAll(/%2F/gi, '/');
  const side = rest.at(-1);
  if (name === '' && id === '') return { kind: 'home' };
  if (name === 'examples' || name === 'learn' || name === 'rules') return { kind: 'page', page: name };
  if (name === 'workspace' || name === 'example' || name === 'lesson') return { kind: name, id };
  if (name === 'rule' && (side === 'failing' || side === 'passing'))
    return { kind: 'rule-example', id: rest.slice(0, -1).join('/'), side };
  if (name === 'rule') return { kind: 'page', page: 'rules', rule: id };
  if (/^v\d+$/.test(name)) return { kind: 'link', version: Number(name.slice(1)), data: id };
  return { kind: 'unknown' };
}

/** Why the address shows nothing. */
export interface AddressProblem {
  title: string;
  text: string;
  /** Trying again may help, as it does when a script failed to load. */
  mayPass: boolean;
}

interface RouteState {
  route: Route;
  problem: AddressProblem | undefined;
  /** The address of the open workspace, to come back to from a page. */
  workbench: string | undefined;
}

export const useRoute = create<RouteState>(() => ({
  route: parseRoute(location.hash),
  problem: undefined,
  workbench: undefined,
}));

/** Changes the address to match the workspace that is already open. */
export function setAddress(hash: string, how: 'push' | 'replace'): void {
  // An embed has no saved workspace for its address to name.
  if (isEmbed) return;
  if (location.hash !== hash) history[how === 'push' ? 'pushState' : 'replaceState'](null, '', hash);
  useRoute.setState({ route: parseRoute(hash), problem: undefined, workbench: hash });
}
