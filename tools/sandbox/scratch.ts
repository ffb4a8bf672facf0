import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const PROJECT = resolve(import.meta.dirname, '../..');
const COPIED = /^(src|functions|public|docs|tools|\.nvmrc|.*\.(json|toml|mjs))$/;

/**
 * Makes a throwaway copy of the project, with a copy of `content` as its content/. It has no .env, and links
 * to this project's node_modules.
 */
export function scratchProject(content = 'tests/fixtures/content'): { folder: string; remove(): void } {
  const folder = mkdtempSync(join(tmpdir(), 'shop-copy-'));
  for (const name of readdirSync(PROJECT).filter((each) => COPIED.test(each))) {
    cpSync(join(PROJECT, name), join(folder, name), { recursive: true });
  }
  cpSync(resolve(PROJECT, content), join(folder, 'content'), { recursive: true });
  symlinkSync(join(PROJECT, 'node_modules'), join(folder, 'node_modules'));
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

interface Start {
  cwd: string;
  env: Record<string, string>;
  ready: RegExp;
}

interface Started {
  /** The first group that the `ready` pattern captured from the command's output. */
  address: string;
  output(): string;
  stop(signal?: NodeJS.Signals): Promise<unknown>;
}

/** What `npm start` prints when it is ready, with the shop's address. */
export const SHOP_READY = /Shop +(http\S+).*Ctrl-C/s;

/** Runs a command until it prints `ready`. Rejects with its output if it ends first. */
export async function startProcess(
  command: string,
  args: string[],
  { cwd, env, ready }: Start,
): Promise<Started> {
  // The command gets only the variables that the caller chooses, and never a developer's own keys.
  const { PATH, HOME, TMPDIR, NODE_COMPILE_CACHE } = process.env;
  const child = spawn(command, args, {
    cwd,
    env: { PATH, HOME, TMPDIR, NODE_COMPILE_CACHE, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const closed = once(child, 'close');
  let output = '';
  await new Promise<void>((started, failed) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => ready.test((output += text)) && started());
    closed.then(() => failed(new Error(output)), failed);
  });
  return {
    address: ready.exec(output)?.[1] ?? '',
    output: () => output,
    stop: async (signal = 'SIGINT') => (child.kill(signal), closed),
  };
}

/** Replaces these top-level settings in the shop.json of the project in `folder`. */
export function changeSettings(folder: string, changes: object): void {
  const file = join(folder, 'content/shop.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...changes }));
}
