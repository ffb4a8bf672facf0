import { isIPv6 } from 'node:net';
import type { Context } from 'hono';
import { idFor } from '../../platform/ids.ts';
import type { ApiEnv } from './env.ts';

/** Stands for the client's network wherever something is counted against it. */
export function clientOf(c: Pick<Context<ApiEnv>, 'env'>): string {
  return idFor(networkOf(c.env.address)).slice(0, 16);
}

/** One IPv6 subscriber has all the addresses that share the first four groups. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join();
}
