import { setTimeout as sleep } from 'node:timers/promises';
import type { hc } from 'hono/client';
import type { Api } from '../../../src/server/api/app.ts';
import { HOODIE } from '../catalogue.ts';
import type { Rig } from '../rig.ts';
import { ADDRESS } from '../shopper.ts';

/** One round of the tour of all API routes, made by a client that has the admin password. */
export interface Visit {
  api: ReturnType<typeof hc<Api>>['api'];
  rig: Rig;
  round: number;
}

export const OF_HOODIE = { param: { id: String(HOODIE.productId) } };

export function personOf({ round }: Visit): { name: string; email: string } {
  return { name: 'A Shopper', email: `shopper${round}@example.com` };
}

export function customerOf(visit: Visit): ReturnType<typeof personOf> & { address: typeof ADDRESS } {
  return { ...personOf(visit), address: ADDRESS };
}

/** The digits that end an order's or a quote's number. */
export function serialOf(number: string): { serial: string } {
  return { serial: number.replace(/^.*\D/, '') };
}

/** The access key at the end of the link to an order or a quote. */
export function keyIn(path: string): { key: string } {
  return { key: path.replace(/^.*=/, '') };
}

/** Polls `find` until it gives a value, for work that finishes after a route has answered. */
export async function eventually<T>(find: () => T | undefined | Promise<T | undefined>): Promise<T> {
  for (let tries = 0; tries < 600; tries++) {
    const found = await find();
    if (found !== undefined) return found;
    await sleep(100);
  }
  throw new Error('The tour waited a minute in vain.');
}
