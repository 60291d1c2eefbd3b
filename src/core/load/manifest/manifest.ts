import { membersOf, repeatedMembers, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { Location, PluginFormat } from '../../report/types.ts';
import { DRAFT_VERSION, versionIn } from '../../spec/identifiers.ts';
import { nameFault } from '../../spec/names.ts';
import { locate, locateMissing, readJsonObject, reportRepeats } from '../reading/json-file.ts';
import type { JsonFile } from '../reading/json-file.ts';
import type { PluginReader } from '../reading/reader.ts';
import { Inspection, ignoredFacts } from '../rules/inspection.ts';
import type { Facts } from '../rules/inspection.ts';
import { fitsAsMeant, shapeFaults } from '../schema/shape.ts';
import type { ShapeFault } from '../schema/shape.ts';
import { CURRENT } from '../versions.ts';
import type { SpecVersion } from '../versions.ts';
import { adviseOnMetadata } from './metadata.ts';
import { whatIsThereInstead } from './missing.ts';
import * as rules from './rules.ts';

const PATH = 'plugin.json';

export interface Manifest {
  inspection: Inspection;
  location: Location;
  format: PluginFormat;
  json?: JsonFile;
  declaredVersion?: string;
  /** Left out when the declared version is not supported. */
  version?: SpecVersion;
  /** The top-level fields that a client reports and ignores. */
  ignoredFields: Facts[];
}

/** §5. */
export async function inspectManifest(reader: PluginReader, supported: readonly SpecVersion[]): Promise<Manifest> {
  const inspection = new Inspection('manifest/find');
  const file = reader.findFile(inspection, PATH, '5.1');
  if (file === 'missing') {
    const { format, path = PATH, wording } = whatIsThereInstead(reader.root);
    inspection.report(rules.missing, { path }, wording);
    return { inspection, location: { path }, format, ignoredFields: [] };
  }
  if (file === 'unusable') return { inspection, location: { path: PATH }, format: 'none', ignoredFields: [] };

  inspection.begin('manifest/parse');
  const { location } = file;
  const json = await readJsonObject(reader, inspection, file, '5.2');
  if (!json) return { inspection, location, format: 'none', ignoredFields: [] };

  const schema = textOf(valueOf(json.root, '$schema'));
  const declaredVersion = versionIn('plugin', schema);
  const version = supported.find(({ id }) => id === declaredVersion);
  const format = schema?.includes('agent-plugins.org') ? 'portable' : json.isGuess ? 'none' : 'unversioned';
  const manifest: Manifest = { inspection, location, format, json, declaredVersion, version, ignoredFields: [] };
  if (json.isGuess) return manifest;
  checkFields(manifest, json);
  await adviseOnMetadata(inspection, json);
  return manifest;
}

function checkFields(manifest: Manifest, json: JsonFile): void {
  const { inspection, version, declaredVersion } = manifest;
  const { document, root } = json;
  // §8.1: what is inside a namespace is never checked, and it starts at the third level.
  reportRepeats(inspection, document, repeatedMembers(root, 2), '5.2');
  const faults = shapeFaults((version ?? CURRENT).shapes.manifest, root, SYNONYMS);

  inspection.begin('manifest/version');
  const schema = valueOf(root, '$schema');
  if (schema && !version) {
    const location = locate(document, schema);
    if (declaredVersion === undefined) inspection.report(rules.wrongSchema, location, document, schema);
    else
      inspection.report(
        declaredVersion === DRAFT_VERSION ? rules.draftVersion : rules.unsupportedVersion,
        location,
        document,
        schema,
        declaredVersion,
      );
  }
  const noSchema = faults.find((fault) => fault.kind === 'missing' && fault.field === '$schema');
  if (noSchema?.kind === 'missing')
    inspection.report(rules.noSchema, locateMissing(document, noSchema), document, noSchema);

  inspection.begin('manifest/fields');
  const nameNode = valueOf(root, 'name');
  const name = textOf(nameNode);
  const wrongName = name === undefined ? undefined : nameFault(name, 'plugin');
  if (nameNode && name !== undefined && wrongName) {
    inspection.report(rules.invalidName, locate(document, nameNode), document, nameNode, name, wrongName);
  }
  // Another version may well have fields that this one lacks.
  const knowsFields = version !== undefined || declaredVersion === undefined;
  for (const fault of faults) {
    if (fault !== noSchema && (knowsFields || fault.kind !== 'unknown')) reportShapeFault(manifest, json, fault);
  }
}

const SYNONYMS = new Map([
  ['tags', 'keywords'],
  ['website', 'homepage'],
  ['repo', 'repository'],
]);

function reportShapeFault(
  { inspection, ignoredFields, version = CURRENT }: Manifest,
  json: JsonFile,
  fault: ShapeFault,
): void {
  const { document, root } = json;
  if (fault.kind === 'missing') {
    inspection.report(rules.noName, locateMissing(document, fault), document, fault);
    return;
  }
  const [field, namespace] = fault.keys;
  if (fault.kind === 'unknown') {
    const location = locate(document, fault.member.key);
    if (field === 'author') inspection.report(rules.unknownAuthorField, location, document, fault);
    else
      ignoredFields.push(
        ignoredFacts(
          { kind: 'field', name: fault.member.name },
          'manifest/fields',
          rules.unknownField,
          location,
          document,
          fault,
          fault.meant !== undefined && fitsAsMeant(version.shapes.manifest, fault),
        ),
      );
    return;
  }
  const location = locate(document, fault.node);
  const extensions = field === 'extensions' ? membersOf(root).get(field) : undefined;
  if (!extensions || (namespace === undefined && !version.forgivesExtensions))
    inspection.report(rules.wrongType, location, document, fault);
  else if (namespace !== undefined)
    inspection.report(rules.extensionNotAnObject, location, String(namespace), fault.node);
  else
    ignoredFields.push(
      ignoredFacts(
        { kind: 'field', name: 'extensions' },
        'manifest/fields',
        rules.extensionsNotAnObject,
        location,
        document,
        extensions,
      ),
    );
}
