// Sends many e-mails at a rate that the relay accepts.
import { runTasks } from '../platform/tasks.ts';
import type { Shop } from '../shop.ts';

/** The most e-mails in progress at once. Some relays allow no more connections. */
const MAX_AT_ONCE = 10;
/** After this many seconds in a row in which every e-mail failed, the relay is taken to be down. */
const MAX_FAILED_SECONDS = 8;

export interface Pacer {
  /** Calls `send` for the items, in order, until the time `until`. Returns those that failed or were not reached. */
  run<T>(items: readonly T[], send: (item: T) => Promise<void>, until: number): Promise<T[]>;
  isRelayDown(): boolean;
}

/**
 * Makes a pacer whose rate starts at the shop's `mailsPerSecond`. After a second with failures, the rate falls to
 * the number of e-mails that the relay accepted in that second, and then slowly climbs back.
 */
export function createPacer(shop: Shop): Pacer {
  const { mailsPerSecond } = shop.settings;
  let pace = mailsPerSecond;
  let failedSeconds = 0;
  const isRelayDown = (): boolean => failedSeconds >= MAX_FAILED_SECONDS;

  async function run<T>(items: readonly T[], send: (item: T) => Promise<void>, until: number): Promise<T[]> {
    const waiting = [...items];
    const failed: T[] = [];
    while (waiting.length > 0 && shop.now() < until && !isRelayDown()) {
      const startedAt = shop.now();
      const wave = waiting.splice(0, Math.floor(pace));
      const unsent = new Set(wave);
      const tasks = wave.map((item) => () => send(item).then(() => unsent.delete(item)));
      await runTasks('drop.mail', tasks, new AbortController().signal, MAX_AT_ONCE);

      failed.push(...unsent);
      failedSeconds = unsent.size === wave.length ? failedSeconds + 1 : 0;
      pace = unsent.size > 0 ? Math.max(1, wave.length - unsent.size) : Math.min(mailsPerSecond, pace + 0.2);
      if (waiting.length + failed.length > 0) await shop.sleep(Math.max(0, startedAt + 1000 - shop.now()));
    }
    return [...waiting, ...failed];
  }
  return { run, isRelayDown };
}
