// Compiles schemas/ to plain code, because Ajv's runtime compiler needs `eval`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import standaloneCode from 'ajv/dist/standalone/index.js';

const ajv = new Ajv({ allErrors: true, messages: false, keywords: ['x-section'], code: { source: true, esm: true } });
const files = readdirSync('schemas', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
for (const file of files) ajv.addSchema(JSON.parse(readFileSync(`schemas/${file}`, 'utf8')));

/** Each part is validated on its own, since each is a failure boundary of its own. */
const PARTS = { manifest: 'plugin', mcpTop: 'mcp#/$defs/top', stdio: 'mcp#/$defs/stdio', remote: 'mcp#/$defs/remote' };

function generate(file, version, parts) {
  const ids = Object.entries(parts).map(([name, part]) => [name, `urn:agent-plugins-playground:${version}:${part}`]);
  // Ajv leaves one `require` in its ES module output.
  const code = standaloneCode(ajv, Object.fromEntries(ids)).replaceAll(
    'require("ajv/dist/runtime/ucs2length").default',
    '((text) => [...text].length)',
  );
  const types = Object.keys(parts).map((name) => `export const ${name}: Validator;\n`);
  writeFileSync(`src/core/load/schema/${file}.generated.js`, code);
  writeFileSync(
    `src/core/load/schema/${file}.generated.d.ts`,
    `import type { Validator } from './shape.ts';\n${types.join('')}`,
  );
}

generate('validators', '1.0.0', PARTS);
generate('draft-validators', '1.1.0', { ...PARTS, hooksTop: 'hooks#/$defs/top', handler: 'hooks#/$defs/handler' });
