import { nearest, upFrom } from '../../base/files/moves.ts';
import { pathFromTop } from '../../base/files/tree.ts';
import type { Span } from '../../base/text/document.ts';
import type { Change } from '../../load/fixes/fix.ts';

/** Before the text, whose offsets leave the mark out. */
const BOM_SPAN: Span = { start: -1, end: -1 };

class Paths {
  readonly #whole = new Set<string>();
  readonly #above = new Set<string>();

  add(path: string): void {
    this.#whole.add(path);
    for (const here of upFrom(path)) this.#above.add(here);
  }

  overlaps(path: string): boolean {
    return this.#above.has(path) || nearest(this.#whole, path) !== undefined;
  }
}

/** The text and the paths that one round's fixes have taken, in the whole source. */
export class Claims {
  readonly #texts = new Map<string, Span[]>();
  readonly #changed = new Paths();
  readonly #copied = new Paths();
  readonly #names = new Set<string>();

  /** `changes` start at `root`. `copied` are the paths that they copy, from the top of the source. */
  take(root: string, changes: readonly Change[], copied: readonly string[], takes: string | undefined): boolean {
    const name = takes && pathFromTop(root, takes);
    if (name !== undefined && this.#names.has(name)) return false;
    const texts = changes.flatMap((change) =>
      'document' in change
        ? { file: pathFromTop(root, change.document.file), own: change.op === 'splice' ? change : BOM_SPAN }
        : [],
    );
    const paths = changes.flatMap(pathsChangedBy).map((path) => pathFromTop(root, path));
    const isTaken =
      texts.some(({ file, own }) =>
        this.#texts.get(file)?.some(({ start, end }) => own.start <= end && start <= own.end),
      ) ||
      paths.some((path) => this.#changed.overlaps(path) || this.#copied.overlaps(path)) ||
      copied.some((path) => this.#changed.overlaps(path));
    if (isTaken) return false;
    for (const { file, own } of texts) {
      const spans = this.#texts.get(file) ?? [];
      spans.push(own);
      this.#texts.set(file, spans);
    }
    for (const path of paths) this.#changed.add(path);
    for (const path of copied) this.#copied.add(path);
    if (name !== undefined) this.#names.add(name);
    return true;
  }
}

export function filesChangedBy(change: Change): string[] {
  return 'document' in change ? [change.document.file] : pathsChangedBy(change);
}

function pathsChangedBy(change: Change): string[] {
  if ('from' in change) return change.op === 'move' ? [change.from, change.to] : [change.to];
  return 'path' in change ? [change.path] : [];
}
