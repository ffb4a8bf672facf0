import { isIPv6 } from 'node:net';
import type { Context } from 'hono';
import { idFor } from '../../platform/ids.ts';
import type { ApiEnv } from './env.ts';

/**
 * A short hash of the caller's network address, used as the key for rate limits and other per-client limits.
 */
export function clientKeyOf(c: Pick<Context<ApiEnv>, 'env'>): string {
  return idFor(networkOf(c.env.address)).slice(0, 16);
}

/**
 * An IPv4 address as it is, or the /64 prefix of an IPv6 address, since one subscriber has that whole range.
 */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join();
}
