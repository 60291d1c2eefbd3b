import type { Edit } from '../../base/files/edits.ts';
import type { Field } from '../../base/syntax/field.ts';
import type { TextDocument } from '../../base/text/document.ts';
import type { Location } from '../../base/text/location.ts';
import { code } from '../../masking/quoting.ts';
import { keepsEveryLetter, nameFault, normaliseName } from '../../spec/names.ts';
import type { Change, Fix } from '../fixes/fix.ts';
import type { Inspection } from '../rules/inspection.ts';
import * as rules from './field-rules.ts';
import { setName } from './fixes.ts';
import { isMarkedAsParked } from './parked.ts';

/** Where a skill sits, as far as its name is concerned. */
export interface SkillPlace {
  folder: string;
  /** The move that gives the folder this name; `undefined` when that name is taken. */
  rename: (name: string) => Extract<Edit, { from: string }> | undefined;
}

/** Makes `name` both the skill's name and its folder's, changing only the one that differs. */
export function adoptName(
  document: TextDocument,
  field: Field | undefined,
  place: SkillPlace,
  name: string,
  safe: boolean,
): Fix | undefined {
  if (nameFault(name, 'skill')) return undefined;
  const renaming = (): Change => setName(document, field, name);
  if (name === place.folder) {
    const label = `${field?.text === undefined ? 'Name it' : 'Change to'} ${code(name)}`;
    return { label, safe, choice: 'name-after-folder', changes: () => [renaming()] };
  }
  const move = place.rename(name);
  if (!move) return undefined;
  if (field?.text !== name) return { label: `Change both to ${code(name)}`, safe, changes: () => [renaming(), move] };
  return {
    label: `Rename the folder to ${code(name)}`,
    safe,
    choice: 'rename-folder',
    changes: () => [move],
  };
}

export function checkName(
  inspection: Inspection,
  document: TextDocument,
  field: Field,
  name: string,
  place: SkillPlace,
): void {
  const { folder } = place;
  const locate = (): Location => document.at(field.valueSpan);
  const comparable = name.normalize('NFKC');
  const fault = nameFault(comparable, 'skill');
  if (!fault && comparable === folder.normalize('NFKC')) {
    if (/[^a-z0-9-]/.test(name)) inspection.report(rules.nameNotAscii, locate(), { name });
    return;
  }

  const better = fault ? normaliseName(name, 'skill') : name;
  const isEvident =
    better === normaliseName(folder, 'skill') && keepsEveryLetter(name, better) && !isMarkedAsParked(folder);
  const fixes = [...new Set([folder, better])].map((choice) =>
    adoptName(document, field, place, choice, isEvident && choice === better),
  );
  if (fault) {
    const data = { name, fault, better: nameFault(folder, 'skill') ? better : folder };
    inspection.report(rules.invalidName, locate(), data, { fixes });
  } else {
    inspection.report(rules.nameMismatch, locate(), { name, folder }, { fixes });
  }
}
