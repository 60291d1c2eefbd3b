// Where a workspace came from, and what follows from that.
import type { LoadOptions } from '../../core/clients/options.ts';

export type Origin =
  /** `opens` is the address that gives these files, and the settings that it gives them with. It is not stored. */
  | { kind: 'example'; id: string; opens?: { address: string; options: LoadOptions } }
  | { kind: 'lesson'; id: string }
  /** An author's own exercise, as a learner gets it. `of` is the author's workspace. */
  | { kind: 'preview'; of: string }
  | { kind: 'new' }
  /** `lesson` is set when the link carries an attempt at one. */
  | { kind: 'link'; pathsLeftOut: number; lesson?: string }
  /** A zip or a folder. */
  | { kind: 'source'; name: string };

interface Policy {
  /** Otherwise its address can open it again, so there is nothing to save until the first edit. */
  isKeptAtOnce: boolean;
  /**
   * Otherwise it belongs to the page that it is shown on: it keeps that page's name and address, is not listed, and is
   * never updated from a zip.
   */
  isStandalone: boolean;
}

export const POLICIES: Record<Origin['kind'], Policy> = {
  source: { isKeptAtOnce: true, isStandalone: true },
  new: { isKeptAtOnce: true, isStandalone: true },
  example: { isKeptAtOnce: false, isStandalone: true },
  link: { isKeptAtOnce: false, isStandalone: true },
  lesson: { isKeptAtOnce: false, isStandalone: false },
  preview: { isKeptAtOnce: false, isStandalone: false },
};

/** A preview is made afresh from the author's files each time. */
export function keepsEdits({ origin }: { origin: Origin }): boolean {
  return origin.kind !== 'preview';
}

export function isStandalone({ origin }: { origin: Origin }): boolean {
  return POLICIES[origin.kind].isStandalone;
}

export function originOfCopy({ origin }: { origin: Origin }): Exclude<Origin, { kind: 'preview' }> {
  return origin.kind !== 'preview' && isStandalone({ origin }) ? origin : { kind: 'new' };
}

/** The id of the lesson that is shown beside this workspace. */
export function lessonOf(workspace: { origin: Origin } | undefined): string | undefined {
  const origin = workspace?.origin;
  return origin?.kind === 'lesson' ? origin.id : origin?.kind === 'link' ? origin.lesson : undefined;
}
