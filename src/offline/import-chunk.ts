// The build puts this in front of the page's and the workers' scripts, and sends every import of a lazy chunk through
// it: see `scripts/retry-imports.ts`.
{
  const chunks = new Map<string, Promise<unknown>>();
  const tries = new Map<string, number>();

  /** Many browsers remember a failed import by its address, so each new try needs a new one. */
  const attempt = (path: string): Promise<unknown> => {
    const earlier = tries.get(path) ?? 0;
    tries.set(path, earlier + 1);
    return import(earlier === 0 ? path : `${path}?retry=${earlier}`);
  };

  /** A chunk that has loaded is never run again, whichever address it came from. */
  const importChunk = (path: string): Promise<unknown> => {
    const chunk =
      chunks.get(path) ??
      attempt(path)
        // The first address may have been spoilt long ago, by a preload that failed.
        .catch(() => attempt(path))
        .catch((error: unknown) => {
          chunks.delete(path);
          throw error;
        });
    chunks.set(path, chunk);
    return chunk;
  };

  Object.assign(globalThis, { importChunk });
}
