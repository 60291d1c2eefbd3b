import { jsonText } from '../../core/report/json.ts';
import type { Report } from '../../core/report/types.ts';
import { inert } from './inert.ts';
import type { Run } from './run.ts';

export function jsonFormat({ plugins, notices, ignored }: Run): string {
  const report: Report = {
    reportVersion: 1,
    plugins: plugins.map(({ source, root, report: one }) => ({ source, root, ...one })),
  };
  return inert(
    jsonText({
      ...report,
      ...(notices.length > 0 && {
        notices: notices.map(({ kind, severity, about, message }) => ({ kind, severity, about, message })),
      }),
      ...(ignored.size > 0 && { ignored: Object.fromEntries(ignored) }),
    }),
  );
}
