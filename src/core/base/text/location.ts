export interface Location {
  /** From the plugin root, as a client would name it: the symlink, not its target. */
  path: string;
  /** Where the text really is, when `path` goes through a symlink. */
  target?: string;
  range?: Range;
}

export interface Range {
  start: Position;
  end: Position;
}

/** Both from 1. Columns count UTF-16 units, as editors do, and leave out a byte-order mark. */
export interface Position {
  line: number;
  column: number;
}
