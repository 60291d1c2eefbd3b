import { applyEdits } from '../../base/files/edits.ts';
import type { Edit } from '../../base/files/edits.ts';
import type { Files } from '../../base/files/tree.ts';

/** Files that are changed in several steps, each of which reads what the last one left. */
export class Worked {
  files: Files;
  edits: Edit[] = [];

  constructor(start: Files) {
    this.files = start;
  }

  apply(edits: readonly Edit[]): void {
    this.edits = this.edits.concat(edits);
    this.files = { ...this.files, root: applyEdits(this.files.root, edits) };
  }
}
