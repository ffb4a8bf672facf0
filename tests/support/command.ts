import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const PROJECT = resolve(import.meta.dirname, '../..');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'shop-command-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a script in `cwd`, where there is no .env, and with none of a developer's own keys. */
export function runScript(script, args, { cwd, env = {} }) {
  const options = { cwd, env: { NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE, ...env } };
  return new Promise((done) => {
    execFile(process.execPath, [resolve(PROJECT, script), ...args], options, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, output: stdout + stderr }),
    );
  });
}
