import validSemver from 'semver/functions/valid.js';
import exceptions from 'spdx-exceptions/index.json' with { type: 'json' };
import parse from 'spdx-expression-parse';
import deprecated from 'spdx-license-ids/deprecated.json' with { type: 'json' };
import current from 'spdx-license-ids/index.json' with { type: 'json' };
import { textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import { isUrl } from '../../base/syntax/url.ts';
import { locate } from '../reading/json-file.ts';
import type { JsonFile } from '../reading/json-file.ts';
import type { Inspection } from '../rules/inspection.ts';
import * as rules from './rules.ts';

/** The `semver` package also takes `v1.0.0` and spaces around it, which Semantic Versioning does not. */
export function isSemver(version: string): boolean {
  return /^\d\S*$/.test(version) && validSemver(version) !== null;
}

// SPDX matches identifiers in any case, and the parser does not.
const IDENTIFIERS = new Map([...current, ...deprecated, ...exceptions].map((id) => [id.toLowerCase(), id]));

function isSpdx(license: string): boolean {
  // The parser takes quadratic time, and no real expression is this long.
  if (license.length > 1000) return false;
  try {
    parse(license.replaceAll(/[\w.-]+/g, (word) => IDENTIFIERS.get(word.toLowerCase()) ?? word));
    return true;
  } catch {
    return false;
  }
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
