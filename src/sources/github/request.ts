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
  /** This host's refusal may have no CORS header, and then looks like a lost network. */
  hidesRefusals?: boolean;
}

/** GitHub refuses for now, or most likely does. */
export class TooManyRequests extends Unavailable {
  /** The seconds that GitHub asks for, or 0. */
  readonly retryAfter: number;

  constructor(cause: string, retryAfter = 0) {
    const minutes = Math.ceil(retryAfter / 60);
    super(`${cause} Try again in ${minutes > 1 ? `${minutes} minutes` : 'a minute'}.`);
    this.retryAfter = retryAfter;
  }
}

function refusalIn({ status, headers }: Response): Unavailable | undefined {
  if (status >= 500) return new Unavailable(`GitHub has a server error (status ${status}). Try again later.`);
  // What is private or gone answers 404, so a 403 is a limit too.
  if (status !== 403 && status !== 429) return undefined;
  const retryAfter = Number(headers.get('retry-after')) || 0;
  // Every answer says when the hour's quota resets, which matters only once that is spent.
  if (headers.get('x-ratelimit-remaining') !== '0')
    return new TooManyRequests('GitHub has had too many requests from your network.', retryAfter);
  return new TooManyRequests(
    'GitHub’s rate limit is used up. Without a login it allows 60 requests an hour, shared by everyone on your network.',
    retryAfter || Number(headers.get('x-ratelimit-reset')) - Math.floor(Date.now() / 1000) || 0,
  );
}

/** Gives up when nothing arrives for a while. It throws for what says nothing about the repository, such as a lost network. */
export async function request(url: string, options: Request): Promise<Answer> {
  const { maxBytes, signal, accept, isLive, hidesRefusals } = options;
  signal.throwIfAborted();
  const own = new AbortController();
  signal.addEventListener('abort', () => own.abort(signal.reason), { signal: own.signal });
  const stall = (): void =>
    own.abort(new Unavailable('GitHub stopped answering. Check your connection, and try again.'));
  let timer = setTimeout(stall, PATIENCE_MS);
  let response: Response | undefined;
  try {
    response = await fetch(url, {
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
    if (error instanceof Refusal) throw error;
    const isOffline = 'navigator' in globalThis && 'onLine' in navigator && !navigator.onLine;
    if (hidesRefusals && !response && !isOffline)
      throw new TooManyRequests(
        'GitHub has most likely had too many requests from your network, unless your connection is down.',
      );
    throw new Unavailable(
      'GitHub could not be reached, or the connection was lost. Check your network, and try again.',
    );
  } finally {
    clearTimeout(timer);
    own.abort();
  }
}
