#!/usr/bin/env node
// Runs `main.ts` from the bytecode that the build saved, since compiling it takes longer than checking a plugin.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Module } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

const MAIN = join(__dirname, 'main.js');
// Bytecode fits only the Node that made it. Any other compiles the source as usual.
const BYTECODE = join(__dirname, `main-${process.version}-${process.arch}.bytecode`);

const script = new Script(Module.wrap(readFileSync(MAIN, 'utf8')), {
  filename: MAIN,
  cachedData: existsSync(BYTECODE) ? readFileSync(BYTECODE) : undefined,
});

/** The build calls this after a check, when the functions that a check uses have been compiled. */
export function saveBytecode(): void {
  writeFileSync(BYTECODE, script.createCachedData());
}

// The other commands' scripts require the main one, and must get this copy of it.
const main = (require.cache[MAIN] = new Module(MAIN));
script.runInThisContext()(main.exports, require, main, MAIN, __dirname);
