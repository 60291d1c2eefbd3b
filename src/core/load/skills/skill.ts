import { symlinksIn } from '../../base/files/search.ts';
import { joinPath } from '../../base/files/tree.ts';
import type { FileNode, FolderNode } from '../../base/files/tree.ts';
import type { Field } from '../../base/syntax/field.ts';
import type { TextDocument } from '../../base/text/document.ts';
import type { LoadContext } from '../context/context.ts';
import type { Found } from '../reading/reader.ts';
import { standsAlone } from '../reading/symlinks.ts';
import { Inspection } from '../rules/inspection.ts';
import type { Facts } from '../rules/inspection.ts';
import type { Subject } from '../rules/subject.ts';
import { warnOfTemplateSkill } from '../unfinished/templates.ts';
import { missingReference } from './body-rules.ts';
import { adviseOnLength, warnOfClientVariable } from './body.ts';
import { checkFields } from './fields.ts';
import { listedTools } from './fixes.ts';
import { readFrontmatter } from './frontmatter.ts';
import { brokenLinksIn } from './links.ts';
import type { SkillPlace } from './name.ts';
import { missingNamedIn } from './named-files.ts';

export interface DiscoveredSkill {
  name: string;
  /** The `skills` folder that holds it. */
  parent: Found<FolderNode>;
  folder: Found<FolderNode>;
  file: Found<FileNode>;
}

/** What one `SKILL.md` says, and all of the tree that this rested on. */
interface SkillRecord {
  path: string;
  target: string | undefined;
  takenNames: Map<string, boolean>;
  /** Left out when it could not be read. */
  document: TextDocument | undefined;
  fields: ReadonlyMap<string, Field> | undefined;
  facts: Facts;
}

// An unchanged file is parsed once, however many keystrokes or steps of a tool follow.
const records = new WeakMap<FileNode, SkillRecord[]>();

/** All that the file itself says. */
export async function skillRecordOf(context: LoadContext, skill: DiscoveredSkill): Promise<SkillRecord> {
  const { node, location } = skill.file;
  const known = records.get(node)?.find((candidate) => stillHolds(candidate, skill));
  if (known) return known;
  const record = await readSkill(context, skill);
  const others = records.get(node)?.filter(({ path }) => path !== location.path) ?? [];
  if (standsAlone(record.document)) records.set(node, [...others, record]);
  return record;
}

export async function inspectSkill(context: LoadContext, skill: DiscoveredSkill): Promise<Facts> {
  const { reader } = context;
  const { parent, file, folder } = skill;
  const record = await skillRecordOf(context, skill);
  function isMissing(target: string): boolean {
    const { kind, symlinks: followed } = reader.resolve(`${folder.location.path}/${target}`);
    // A symlink that escapes has a warning of its own.
    return kind !== 'file' && kind !== 'folder' && !(kind === 'escapes' && followed.length > 0);
  }
  function isElsewhere(target: string, names: ReadonlySet<string>): boolean {
    const others = [...names].flatMap((name) =>
      parent.node.children.has(name) ? joinPath(parent.location.path, name) : [],
    );
    return ['', ...others].some((home) => reader.resolve(joinPath(home, target)).kind === 'file');
  }
  const document = record.fields && record.document;
  const linked = document ? brokenLinksIn(document, isMissing) : [];
  const named = document ? missingNamedIn(document, { isMissing, isElsewhere }) : [];
  const targets = new Set(linked.map(({ target }) => target.replace(/^\.\//, '')));
  const missing = [...linked, ...named.filter(({ target }) => !targets.has(target))];
  // A symlink on the way to `skills/` itself is reported there.
  const symlinks =
    file.location.target === undefined
      ? []
      : reader.resolve(file.location.path).symlinks.slice(reader.resolve(parent.location.path).symlinks.length);
  if (missing.length === 0 && symlinks.length === 0 && symlinksIn(folder.node).length === 0) return record.facts;
  const around = new Inspection('skill/find');
  reader.reportSymlinks(around, symlinks, { path: symlinks[0] ?? file.location.path });
  around.begin('skill/fields');
  for (const { target, location } of missing) around.report(missingReference, location, { target });
  reader.reportOtherSymlinks(around, folder.node, folder.location.target ?? folder.location.path);
  return { ...record.facts, found: [...record.facts.found, ...around.found] };
}

function stillHolds({ path, target, takenNames }: SkillRecord, { file, parent }: DiscoveredSkill): boolean {
  if (path !== file.location.path || target !== file.location.target) return false;
  return takenNames.size === 0 || [...takenNames].every(([name, taken]) => parent.node.children.has(name) === taken);
}

async function readSkill({ reader }: LoadContext, { name, parent, file }: DiscoveredSkill): Promise<SkillRecord> {
  const takenNames = new Map<string, boolean>();
  const home = parent.location.target ?? parent.location.path;
  const place: SkillPlace = {
    folder: name,
    rename: (to) => {
      takenNames.set(to, parent.node.children.has(to));
      return takenNames.get(to) ? undefined : { op: 'move', from: joinPath(home, name), to: joinPath(home, to) };
    },
  };

  const inspection = new Inspection('skill/find');
  inspection.begin('skill/frontmatter');
  const document = await reader.readText(inspection, file, 'skills/format');
  const frontmatter = document && readFrontmatter(inspection, document);
  if (frontmatter) {
    inspection.begin('skill/fields');
    checkFields(inspection, frontmatter, place);
    adviseOnLength(inspection, document, frontmatter.bodyStart);
    warnOfClientVariable(inspection, document, frontmatter.bodyStart);
    warnOfTemplateSkill(inspection, document, frontmatter.fields.get('description'), frontmatter.bodyStart);
  }
  const tools = frontmatter?.fields.get('allowed-tools');
  const subject: Subject = {
    kind: 'skill',
    name,
    declaredName: frontmatter?.fields.get('name')?.text,
    description: frontmatter?.fields.get('description')?.text?.trim(),
    allowedTools: tools?.text,
    listedTools: tools && listedTools(tools),
  };
  return {
    path: file.location.path,
    target: file.location.target,
    takenNames,
    document,
    fields: frontmatter?.fields,
    facts: inspection.facts(subject, '7.1', file.location),
  };
}
