// SARIF 2.1.0. The sections named here are that standard's.
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { name, version } from '../../../package.json' with { type: 'json' };
import { groupBy } from '../../core/base/group-by.ts';
import { visible } from '../../core/base/text/wording.ts';
import { jsonText } from '../../core/report/json.ts';
import { levelOf } from './gate.ts';
import { inert } from './inert.ts';
import type { FileInRepository, Notice, PlacedFinding, Run } from './run.ts';
import { findingsOf, ignoredInWords } from './summary.ts';
import { noticeLine } from './text.ts';

const UNMET_RULE = { id: 'unmet-requirement', shortDescription: { text: 'not everything works in a required client' } };

/** §3.11.5, §3.11.6: braces would be placeholders, and brackets links. */
function messageOf(text: string): { text: string } {
  return {
    text: visible(text)
      .replaceAll(/[{}]/g, '$&$&')
      .replaceAll(/[\\[\]]/g, '\\$&'),
  };
}

function uriOf(path: string): string {
  const absolute = isAbsolute(path) && pathToFileURL(path).href.replaceAll(/[[\]|^]/g, encodeURIComponent);
  return absolute || path.split('/').map(encodeURIComponent).join('/');
}

function locationOf({ path, range }: FileInRepository): object {
  const region = range && {
    startLine: range.start.line,
    startColumn: range.start.column,
    endLine: range.end.line,
    endColumn: range.end.column,
  };
  return { physicalLocation: { artifactLocation: { uri: uriOf(path) }, region } };
}

function entryOf(notice: Notice): object {
  const { severity, file } = notice;
  return { level: severity, message: messageOf(noticeLine(notice)), locations: file && [locationOf(file)] };
}

function resultOf(finding: PlacedFinding): object {
  const { rule, place, message, hint, file } = finding;
  return {
    ruleId: rule,
    level: levelOf(finding),
    // The location of a zip or a symlink does not tell which file is meant.
    message: messageOf([!file.range && `${place}:`, message, hint].filter(Boolean).join(' ')),
    locations: [locationOf(file)],
  };
}

export function sarifFormat(run: Run): string {
  const findings = findingsOf(run);
  // An unmet requirement is a fault of the plugin. The others say what was not checked.
  const unmet = run.notices.filter(({ kind }) => kind === UNMET_RULE.id);
  const others = run.notices.filter(({ kind }) => kind !== UNMET_RULE.id);
  const rules = [...groupBy(findings, ({ rule }) => rule)].map(([rule, [{ title, section }]]) => ({
    id: rule,
    shortDescription: { text: title },
    helpUri: section.url,
  }));
  const results = findings.map(resultOf);
  const invocation = {
    executionSuccessful: others.every(({ severity }) => severity !== 'error'),
    toolExecutionNotifications: [
      ...others.map(entryOf),
      ...ignoredInWords(run).map((text) => ({ level: 'note', message: messageOf(text) })),
    ],
  };
  return inert(
    jsonText({
      $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
      version: '2.1.0',
      runs: [
        {
          tool: { driver: { name, version, rules: unmet.length > 0 ? [UNMET_RULE, ...rules] : rules } },
          invocations: [invocation],
          columnKind: 'utf16CodeUnits',
          results: [...unmet.map((notice) => ({ ruleId: UNMET_RULE.id, ...entryOf(notice) })), ...results],
        },
      ],
    }),
  );
}
