// The only requests that the page makes of another origin.
import { OUR_LIMIT, Refusal, Unavailable } from '../../core/base/limits.ts';

const PATIENCE_MS = 20_000;

interface Answer {
  status: number;
  bytes: Uint8Array<ArrayBuffer>;
}

interface Request {
  maxBytes: number;
  signal: AbortSignal;
  /** The one header that needs no preflight. */
  accept?: string;
  /** The answer can change, so the browser must not give an earlier one. */
  isLive?: boolean;
}

function whenAllowed(headers: Headers): string {
  const seconds =
    Number(headers.get('retry-after')) || Number(headers.get('x-ratelimit-reset')) - Math.floor(Date.now() / 1000);
  const minutes = Math.ceil(seconds / 60);
  return minutes > 1 ? `in ${minutes} minutes` : minutes === 1 ? 'in a minute' : 'in a few minutes';
}

function refusalIn({ status, headers }: Response): Unavailable | undefined {
  if ((status === 403 || status === 429) && headers.get('x-ratelimit-remaining') === '0')
    return new Unavailable(
      `GitHub’s rate limit is used up. Without a login it allows 60 requests an hour, shared by everyone on your network. Try again ${whenAllowed(headers)}.`,
    );
  if (status === 429 || (status === 403 && headers.has('retry-after')))
    return new Unavailable(`GitHub has had too many requests from your network. Try again ${whenAllowed(headers)}.`);
  return status >= 500 ? new Unavailable(`GitHub has a server error (status ${status}). Try again later.`) : undefined;
}

/** Gives up when nothing arrives for a while. It throws for what says nothing about the repository, such as a lost network. */
export async function request(url: string, { maxBytes, signal, accept, isLive }: Request): Promise<Answer> {
  signal.throwIfAborted();
  const own = new AbortController();
  signal.addEventListener('abort', () => own.abort(signal.reason), { signal: own.signal });
  const stall = (): void =>
    own.abort(new Unavailable('GitHub stopped answering. Check your connection, and try again.'));
  let timer = setTimeout(stall, PATIENCE_MS);
  try {
    const response = await fetch(url, {
      headers: accept === undefined ? {} : { accept },
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      cache: isLive ? 'no-cache' : 'default',
      signal: own.signal,
    });
    const refusal = refusalIn(response);
    if (refusal) throw refusal;
    if (!response.ok) return { status: response.status, bytes: new Uint8Array() };
    let length = 0;
    const watch = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        clearTimeout(timer);
        timer = setTimeout(stall, PATIENCE_MS);
        length += chunk.length;
        if (length > maxBytes) own.abort(new Refusal(`GitHub’s answer is far larger than expected. ${OUR_LIMIT}`));
        else controller.enqueue(chunk);
      },
    });
    const bytes = new Uint8Array(await new Response(response.body?.pipeThrough(watch)).arrayBuffer());
    own.signal.throwIfAborted();
    return { status: response.status, bytes };
  } catch (error) {
    own.signal.throwIfAborted();
    throw error instanceof Refusal
      ? error
      : new Unavailable('GitHub could not be reached, or the connection was lost. Check your network, and try again.');
  } finally {
    clearTimeout(timer);
    own.abort();
  }
}
