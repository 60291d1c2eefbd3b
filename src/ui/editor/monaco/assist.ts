// Markers, quick fixes, hover and completion. All of them come from the core.
import { findingsInFile, touchesLines } from '../../../core/report/places.ts';
import type { Finding, PluginReport, Section, Severity } from '../../../core/report/types.ts';
import { idOfSection, isSectionId } from '../../../core/spec/sections.ts';
import type { Cursor } from '../../../core/tools/assist/assist.ts';
import type { Completion, Help } from '../../../core/tools/assist/types.ts';
import type { ExerciseFinding } from '../../../core/tools/exercise/types.ts';
import { applyFix } from '../../../state/features/edit/editing.ts';
import { completionsAt, hoverAt } from '../../../state/features/edit/file-views.ts';
import { currentReport } from '../../../state/session/result.ts';
import { useWorkspace } from '../../../state/session/workspace.ts';
import { playgroundUrl } from '../../../state/shell/embed.ts';
import { openGuide, useView } from '../../../state/shell/view.ts';
import { underlinedIn } from '../underlines.ts';
import { SKILL_LANGUAGE } from './languages.ts';
import { monaco, monacoRange, rangeOfSpan } from './monaco.ts';

const { MarkerSeverity, languages } = monaco;
const SEVERITIES: Record<Severity, monaco.MarkerSeverity> = {
  error: MarkerSeverity.Error,
  warning: MarkerSeverity.Warning,
  note: MarkerSeverity.Info,
};
const KINDS: Record<Completion['kind'], monaco.languages.CompletionItemKind> = {
  field: languages.CompletionItemKind.Property,
  value: languages.CompletionItemKind.Value,
  file: languages.CompletionItemKind.File,
  folder: languages.CompletionItemKind.Folder,
};
const MOST_MARKERS = 500;
const APPLY_FIX = 'playground.applyFix';

function guideUrl(section: Section): string {
  return `${playgroundUrl}#spec/${idOfSection(section) ?? ''}`;
}

/** Monaco shows a marker's message as plain text. */
function markerOf({ severity, message, hint = '', range, section }: Finding): monaco.editor.IMarkerData[] {
  if (!range) return [];
  const code = { value: section.label, target: monaco.Uri.parse(guideUrl(section)) };
  return [
    { ...monacoRange(range), severity: SEVERITIES[severity], message: `${message} ${hint}`.replaceAll('`', ''), code },
  ];
}

export function showMarkers(model: monaco.editor.ITextModel, report: PluginReport | undefined, path: string): void {
  monaco.editor.setModelMarkers(model, 'core', underlinedIn(report, path).flatMap(markerOf));
}

export function showMistakes(model: monaco.editor.ITextModel, findings: readonly ExerciseFinding[]): void {
  const markers = findings.slice(0, MOST_MARKERS).map(({ severity, message, hint, range }) => ({
    ...monacoRange(range),
    severity: SEVERITIES[severity],
    message: `${message} ${hint}`.replaceAll('`', ''),
  }));
  monaco.editor.setModelMarkers(model, 'exercise', markers);
}

function cursorOf(model: monaco.editor.ITextModel, position: monaco.Position): Cursor {
  return { path: useView.getState().path ?? '', text: model.getValue(), offset: model.getOffsetAt(position) };
}

function markdownOf({ text, section }: Help): monaco.IMarkdownString {
  return { value: section ? `${text} [${section.label}](${guideUrl(section)})` : text };
}

function snippetText(text: string): string {
  return text.replaceAll(/[$}\\]/g, '\\$&');
}

function suggestionOf(
  model: monaco.editor.ITextModel,
  { kind, label, insert, span, cursor, help }: Completion,
  index: number,
): monaco.languages.CompletionItem {
  return {
    label,
    kind: KINDS[kind],
    range: rangeOfSpan(model, span),
    insertText:
      cursor === undefined
        ? snippetText(insert)
        : `${snippetText(insert.slice(0, cursor))}$0${snippetText(insert.slice(cursor))}`,
    insertTextRules: languages.CompletionItemInsertTextRule.InsertAsSnippet,
    filterText: kind === 'field' && insert.startsWith('"') ? `"${label}"` : insert,
    sortText: String(index).padStart(6, '0'),
    documentation: help && markdownOf(help),
    command:
      cursor === undefined ? undefined : { id: 'editor.action.triggerSuggest', title: '', arguments: [{ auto: true }] },
  };
}

function isInWordAfter(model: monaco.editor.ITextModel, { startColumn }: monaco.editor.IWordAtPosition): boolean {
  const position = monaco.editor.getEditors()[0]?.getPosition();
  const now = position && model.getWordUntilPosition(position);
  return !!now?.word && now.startColumn > startColumn;
}

export function registerAssist(): void {
  const assisted = ['json', SKILL_LANGUAGE];
  languages.registerHoverProvider(assisted, {
    async provideHover(model, position) {
      const hover = await hoverAt(cursorOf(model, position));
      return hover && !model.isDisposed()
        ? { range: rangeOfSpan(model, hover.span), contents: [markdownOf(hover)] }
        : undefined;
    },
  });
  languages.registerCompletionItemProvider(assisted, {
    triggerCharacters: ['"', '$', '/'],
    async provideCompletionItems(model, position) {
      const asked = model.getWordUntilPosition(position);
      const completions = await completionsAt(cursorOf(model, position));
      // Monaco would reuse a late answer for the next word, but asks again after an empty one.
      if (model.isDisposed() || isInWordAfter(model, asked)) return { suggestions: [] };
      return { suggestions: completions.map((completion, index) => suggestionOf(model, completion, index)) };
    },
  });

  monaco.editor.registerLinkOpener({
    open(uri) {
      const id = uri.toString(true).split(`${playgroundUrl}#spec/`)[1];
      if (!isSectionId(id)) return false;
      openGuide(id, monaco.editor.getEditors()[0]?.getDomNode()?.querySelector('[role=textbox]') ?? null);
      return true;
    },
  });
  monaco.editor.registerCommand(APPLY_FIX, (_services, id: unknown) => void applyFix(String(id)));
  languages.registerCodeActionProvider('*', {
    async provideCodeActions(_model, { startLineNumber, endLineNumber }) {
      const report = await currentReport();
      const { path = '', isResultHidden } = useView.getState();
      const findings =
        report && !isResultHidden && useWorkspace.getState().offersFixes ? findingsInFile(report.outcome, path) : [];
      const actions = findings
        .filter(({ range }) => range && touchesLines(range, startLineNumber, endLineNumber))
        .slice(0, MOST_MARKERS)
        .flatMap((finding) =>
          (finding.fixes ?? []).map(({ id, label }) => {
            const title = label.replaceAll('`', '');
            return {
              title,
              kind: 'quickfix',
              diagnostics: markerOf(finding),
              command: { id: APPLY_FIX, title, arguments: [id] },
            };
          }),
        );
      return { actions, dispose: () => undefined };
    },
  });
}
