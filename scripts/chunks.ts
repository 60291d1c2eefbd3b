import type { Rolldown } from 'vite';

type Chunks = Map<string, Rolldown.OutputChunk>;

export function chunksOf(bundle: Rolldown.OutputBundle): Chunks {
  return new Map(Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? [[file.fileName, file]] : [])));
}

/** These chunks, and all that they import statically. */
export function reachedFrom(names: string[], chunks: Chunks): Set<string> {
  const reached = new Set(names);
  for (const name of reached) for (const next of chunks.get(name)?.imports ?? []) reached.add(next);
  return reached;
}

/** The chunks that no entry needs in order to start. */
export function lazyChunks(chunks: Chunks): Set<string> {
  const entries = [...chunks.values()].filter(({ isEntry }) => isEntry).map(({ fileName }) => fileName);
  const eager = reachedFrom(entries, chunks);
  return new Set([...chunks.keys()].filter((name) => !eager.has(name)));
}
