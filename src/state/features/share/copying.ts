import { jsonText } from '../../../core/report/json.ts';
import { reportMarkdown } from '../../../core/report/markdown.ts';
import { maskReport } from '../../../core/report/sent-report.ts';
import type { Report } from '../../../core/report/types.ts';
import { currentReport } from '../../session/result.ts';
import { fallbackName, useWorkspace } from '../../session/workspace.ts';
import { openDialog } from '../../shell/dialog.ts';
import { notify } from '../../shell/feedback.ts';

/** Where the clipboard is blocked, the text is shown for copying by hand. */
async function copyText(title: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ tone: 'info', text: `${title} copied.` });
  } catch {
    openDialog({ kind: 'copy', title, text });
  }
}

export async function copyReport(format: 'Markdown' | 'JSON'): Promise<void> {
  const shown = await currentReport();
  const source = fallbackName(useWorkspace.getState());
  if (!shown) return;
  const report = maskReport(shown);
  const whole: Report = { reportVersion: 1, plugins: [{ source, root: '.', ...report }] };
  await copyText('Report', format === 'JSON' ? jsonText(whole) : reportMarkdown(report));
}
