// Quick questions about the open plugin, loaded on first use.
import { decodeText, readBytes } from '../core/base/files/content.ts';
import { EMPTY_FOLDER } from '../core/base/files/tree.ts';
import type { Content } from '../core/base/files/tree.ts';
import { LIMITS } from '../core/base/limits.ts';
import { TextDocument } from '../core/base/text/document.ts';
import type { SpecVersion } from '../core/load/context/context.ts';
import { folderNameFor } from '../core/load/skills/loose.ts';
import { CURRENT } from '../core/load/versions.ts';
import type { ClientListing } from '../core/report/installs.ts';
import { matrixOf } from '../core/report/matrix.ts';
import type { Matrix } from '../core/report/matrix.ts';
import { listingOrUnread } from '../core/report/overview/summary.ts';
import type { Unread } from '../core/report/overview/summary.ts';
import { reasonsIn } from '../core/report/reasons.ts';
import type { Reason } from '../core/report/reasons.ts';
import { completionsAt, hoverAt } from '../core/tools/assist/assist.ts';
import type { Cursor } from '../core/tools/assist/assist.ts';
import type { Completion, Hover } from '../core/tools/assist/types.ts';
import type { Context } from '../core/tools/context/context.ts';
import { EXERCISE_FILE } from '../core/tools/exercise/file.ts';
import { filesIn } from '../sources/snapshot.ts';
import type { Snapshot } from '../sources/snapshot.ts';
import type * as exercises from './exercises.ts';
import type { LivePlugin } from './live.ts';

export type FileView = { kind: 'text'; text: string } | { kind: 'binary'; bytes: Uint8Array } | { kind: 'too-large' };

export interface Tools {
  view: (content: Content, archives: Snapshot['archives']) => Promise<FileView>;
  hover: (cursor: Cursor) => Promise<Hover | undefined>;
  complete: (cursor: Cursor) => Promise<Completion[]>;
  matrix: (clients: readonly string[]) => Promise<Matrix | undefined>;
  reasons: () => Reason[];
  /** For the chosen client, or for another of the counted ones. */
  context: (client?: string) => Promise<Context | undefined>;
  listing: () => Promise<ClientListing[] | Unread>;
  skillFolderFor: (bytes: Uint8Array) => string | undefined;
  readExercise: typeof exercises.read;
  judgeExercise: typeof exercises.judge;
  checkExercise: typeof exercises.check;
}

export function toolsFor(live: LivePlugin): Tools {
  const version = (): SpecVersion => live.last?.survey.facts.version ?? CURRENT;
  return {
    async view(content, archives) {
      const bytes = await readBytes(
        filesIn({ root: EMPTY_FOLDER, archives, linksUnseen: false }),
        content,
        LIMITS.fileBytes,
      );
      if (!bytes) return { kind: 'too-large' };
      const text = bytes.includes(0) ? undefined : decodeText(bytes);
      return text === undefined ? { kind: 'binary', bytes } : { kind: 'text', text };
    },
    async hover(cursor) {
      if (cursor.path !== EXERCISE_FILE) return hoverAt(live.files, version(), cursor);
      return (await import('../core/tools/assist/exercise.ts')).hoverInExercise(cursor.text, cursor.offset);
    },
    async complete(cursor) {
      if (cursor.path !== EXERCISE_FILE) return completionsAt(live.files, version(), cursor);
      return (await import('../core/tools/assist/exercise.ts')).completeExercise(
        live.files,
        cursor.text,
        cursor.offset,
      );
    },
    async context(client) {
      const { last } = live;
      const { contextOf } = await import('../core/tools/context/context.ts');
      const result = last?.survey.counted.find((one) => one.client.id === client);
      return last && contextOf(last.survey, result ?? last.result, 'owner');
    },
    async matrix(ids) {
      const { last } = live;
      if (!last) return undefined;
      const { survey, revision } = last;
      return matrixOf(survey, ids, (fix) => {
        const id = `${revision}/${live.offered.size}`;
        // The files may have changed while the table was made.
        if (live.files.root === survey.parts.root) live.offered.set(id, fix);
        return id;
      });
    },
    reasons: () => (live.last ? reasonsIn(live.last.survey) : []),
    listing: () => listingOrUnread(live.files),
    skillFolderFor: (bytes) => folderNameFor(new TextDocument({ path: 'SKILL.md' }, decodeText(bytes) ?? '')),
    readExercise: async (source) => (await import('./exercises.ts')).read(source),
    judgeExercise: async (source, now) => (await import('./exercises.ts')).judge(source, now),
    checkExercise: async (source) => (await import('./exercises.ts')).check(source),
  };
}
