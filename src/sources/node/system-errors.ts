import { getSystemErrorMap } from 'node:util';
import { Refusal } from '../../core/base/limits.ts';
import { code } from '../../core/masking/quoting.ts';

function isSystemError(error: unknown): error is Error & { errno: number } {
  return error instanceof Error && 'errno' in error && typeof error.errno === 'number';
}

/** The system's own words for a failed call, such as "permission denied". Any other error is thrown again. */
export function systemMessageOf(error: unknown): string {
  if (!isSystemError(error)) throw error;
  return getSystemErrorMap().get(error.errno)?.[1] ?? error.message;
}

export function hasCode(error: unknown, name: string): boolean {
  return error instanceof Error && 'code' in error && error.code === name;
}

export function refusingSystemErrors<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const subject =
      error instanceof Error && 'path' in error && typeof error.path === 'string' ? code(error.path) : 'It';
    throw new Refusal(`${subject} cannot be opened: ${systemMessageOf(error)}.`);
  }
}

/** Gives `undefined` if a system call fails. Any other error is thrown again. */
export function ignoringSystemErrors<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (isSystemError(error)) return undefined;
    throw error;
  }
}
