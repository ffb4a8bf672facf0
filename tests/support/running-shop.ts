import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { serve } from '../../tools/sandbox/loopback.ts';
import { ADMIN_PASSWORD } from './customer.ts';
import { newShopper } from './shopper.ts';

const PROJECT = resolve(import.meta.dirname, '../..');
const COPIED = /^(src|content|functions|public|tools|\.nvmrc|.*\.(json|toml|mjs))$/;

export async function freePort() {
  const probe = await serve(() => new Response());
  await probe.close();
  return probe.port;
}

/** A copy of the project whose content a test may change. It has no .env, and borrows the dependencies. */
export function scratchProject() {
  const folder = mkdtempSync(join(tmpdir(), 'shop-copy-'));
  for (const name of readdirSync(PROJECT).filter((each) => COPIED.test(each))) {
    cpSync(join(PROJECT, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join(PROJECT, 'node_modules'), join(folder, 'node_modules'));
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** Runs a command until it prints `ready`. Rejects with its output if it ends first. */
async function startProcess(command, args, { cwd, env, ready }) {
  // Only what the test chooses reaches it: never a developer's own keys.
  const { PATH, HOME, TMPDIR } = process.env;
  const child = spawn(command, args, {
    cwd,
    env: { PATH, HOME, TMPDIR, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const closed = once(child, 'close');
  let output = '';
  await new Promise((started, failed) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => ready.test((output += text)) && started());
    closed.then(() => failed(new Error(output)), failed);
  });
  return { output: () => output, stop: async (signal = 'SIGINT') => (child.kill(signal), closed) };
}

/** `npm start` in a scratch project. */
export async function startShop(folder, env = {}) {
  const PORT = env.PORT ?? (await freePort());
  const options = { cwd: folder, env: { ADMIN_PASSWORD, ...env, PORT }, ready: /Ctrl-C/ };
  return { ...clientsOf(`http://localhost:${PORT}`), ...(await startProcess('npm', ['start'], options)) };
}

function clientsOf(url) {
  const shopper = () => newShopper(url, fetch);
  return {
    url,
    shopper,
    staff: newShopper(url, fetch, { Authorization: `Bearer ${ADMIN_PASSWORD}` }),
    state: () => shopper().get('/__sandbox/state'),
  };
}
