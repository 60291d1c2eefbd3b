import { textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import { isUrl } from '../../base/syntax/url.ts';
import { locate } from '../reading/json-file.ts';
import type { JsonFile } from '../reading/json-file.ts';
import type { Inspection } from '../rules/inspection.ts';
import * as rules from './rules.ts';

// The bounds on length are those that a comparison can work with.
const LONGEST_VERSION = 256;
const NUMBER = String.raw`(?:0|[1-9]\d{0,14})`;
const BUILD_PART = String.raw`[\dA-Za-z-]+`;
const PRERELEASE_PART = String.raw`(?!0\d+(?:[.+]|$))${BUILD_PART}`;
const dotted = (part: string): string => String.raw`${part}(?:\.${part})*`;
const SEMVER = new RegExp(
  String.raw`^${NUMBER}\.${NUMBER}\.${NUMBER}(?:-${dotted(PRERELEASE_PART)})?(?:\+${dotted(BUILD_PART)})?$`,
);

/** The `semver` package also takes `v1.0.0`, which Semantic Versioning does not, and would weigh on the first verdict. */
export function isSemver(version: string): boolean {
  return version.length <= LONGEST_VERSION && SEMVER.test(version);
}

const USUAL_LICENSES = new Set(['MIT', 'Apache-2.0']);

async function isSpdx(license: string): Promise<boolean> {
  // The list of all identifiers is large, and most plugins' first verdict can do without it.
  if (USUAL_LICENSES.has(license)) return true;
  // The parser takes quadratic time, and no real expression is this long.
  if (license.length > 1000) return false;
  return (await import('./spdx.ts')).isSpdxExpression(license);
}

/** §5.4: none of this may reject a manifest, so it is all advice. */
export async function adviseOnMetadata(inspection: Inspection, { document, root }: JsonFile): Promise<void> {
  const author = valueOf(root, 'author');
  const values = {
    version: valueOf(root, 'version'),
    license: valueOf(root, 'license'),
    homepage: valueOf(root, 'homepage'),
    repository: valueOf(root, 'repository'),
    'author.url': valueOf(author, 'url'),
    'author.email': valueOf(author, 'email'),
  };
  for (const [field, node] of Object.entries(values)) {
    const text = textOf(node);
    if (!node || text === undefined) continue;
    const location = locate(document, node);
    if (field === 'version') {
      if (!isSemver(text)) inspection.report(rules.versionNotSemver, location, text);
    } else if (field === 'license') {
      if (!(await isSpdx(text))) inspection.report(rules.licenseNotSpdx, location, text);
    } else if (field === 'author.email') {
      if (!/^[^\s@]+@[^\s@.]+\.[^\s@]+$/.test(text))
        inspection.report(rules.oddAddress, location, field, 'email address');
    } else if (!isUrl(text)) {
      inspection.report(rules.oddAddress, location, field, 'URL');
    }
  }
}
