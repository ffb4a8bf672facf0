import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export function blobsIn(folder: string): string {
  return join(folder, 'blobs');
}

/**
 * Locks a data folder for this process, since writes are atomic only within one process. False if another has
 * the lock.
 */
export function claimDataFolder(folder: string): boolean {
  mkdirSync(folder, { recursive: true });
  const lock = join(folder, 'pid');
  if (isHeld(lock)) return false;
  rmSync(contextFile(folder), { force: true });
  writeFileSync(lock, String(process.pid));
  process.on('exit', () => rmSync(lock, { force: true }));
  return true;
}

/**
 * Saves the address of this process's Blobs server in the data folder, so that other commands can reach the
 * data through it.
 */
export function shareBlobsContext(folder: string, context: string): void {
  writeFileSync(contextFile(folder), context, { mode: 0o600 });
}

export function sharedBlobsContext(folder: string): string | null {
  return existsSync(contextFile(folder)) ? readFileSync(contextFile(folder), 'utf8') : null;
}

function contextFile(folder: string): string {
  return join(folder, 'blobs-context');
}

function isHeld(lock: string): boolean {
  try {
    const pid = Number(readFileSync(lock, 'utf8'));
    // A killed process may linger as a zombie, which `process.kill(pid, 0)` still reports as running. On Linux,
    // /proc shows whether it is a zombie.
    if (process.platform === 'linux') return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
