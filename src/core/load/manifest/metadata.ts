import validSemver from 'semver/functions/valid.js';
import { textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import { isUrl } from '../../base/syntax/url.ts';
import { locate } from '../reading/json-file.ts';
import type { JsonFile } from '../reading/json-file.ts';
import type { Inspection } from '../rules/inspection.ts';
import * as rules from './rules.ts';
import { isSpdx } from './spdx.ts';

/** The `semver` package also takes `v1.0.0` and spaces around it, which Semantic Versioning does not. */
export function isSemver(version: string): boolean {
  return /^\d\S*$/.test(version) && validSemver(version) !== null;
}

/** §5.4: none of this may reject a manifest, so it is all advice. */
export function adviseOnMetadata(inspection: Inspection, { document, root }: JsonFile): void {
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
      if (!isSemver(text)) inspection.report(rules.versionNotSemver, location, { version: text });
    } else if (field === 'license') {
      if (!isSpdx(text)) inspection.report(rules.licenseNotSpdx, location, { license: text });
    } else if (field === 'author.email') {
      if (!/^[^\s@]+@[^\s@.]+\.[^\s@]+$/.test(text))
        inspection.report(rules.oddAddress, location, { field, expected: 'email' });
    } else if (!isUrl(text)) {
      inspection.report(rules.oddAddress, location, { field, expected: 'url' });
    }
  }
}
