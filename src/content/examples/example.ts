import type { FileLiterals } from '../../core/base/files/memory.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import type { Verdict } from '../../core/report/verdict.ts';

export interface Example {
  /** It is part of a permanent address. */
  id: string;
  title: string;
  /** One line. Backticks mark code. */
  shows: string;
  /** A test checks that the example gets this verdict. */
  verdict: Verdict['kind'];
  files: FileLiterals;
  /** The earlier release that Compare uses for "as first opened". The default is `files`. */
  earlier?: FileLiterals;
  /** The file to show first. */
  open?: string;
  options?: LoadOptions;
}
