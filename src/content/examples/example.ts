import type { FileLiterals } from '../../core/base/files/memory.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import type { Verdict } from '../../core/report/verdict.ts';

export interface Example {
  /** It is part of a permanent address. */
  id: string;
  title: string;
  /** One line. Backticks mark code. */
  shows: string;
  /** A test holds the example to it. */
  verdict: Verdict['kind'];
  files: FileLiterals;
  /** The files that it counts as first opened with, when those are not `files`. */
  earlier?: FileLiterals;
  /** The file to show first. */
  open?: string;
  options?: LoadOptions;
}
