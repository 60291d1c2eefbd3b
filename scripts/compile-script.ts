import { readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';

/** Compiles a file that imports nothing into a classic script, with these constants in front. */
export async function compileScript(path: string, constants: Record<string, unknown> = {}): Promise<string> {
  const { code } = await transformWithOxc(readFileSync(path, 'utf8'), path, { sourceType: 'script' });
  const declarations = Object.entries(constants).map(([name, value]) => `const ${name} = ${JSON.stringify(value)};\n`);
  return declarations.join('') + code;
}
