import { inBatches } from '../../src/server/platform/batches.ts';
import type { Shop } from '../../src/server/shop.ts';
import { ERASERS } from './erasers.ts';
import { identify, type Trace } from './person.ts';

export type Plan = { kind: string; traces: Trace[] }[];

/** Finds everything that is stored about an e-mail address. Nothing is changed until `applyErasure`. */
export async function planErasure(shop: Shop, email: string): Promise<Plan> {
  const person = await identify(shop, email);
  const plan: Plan = [];
  for (const [kind, find] of Object.entries(ERASERS)) plan.push({ kind, traces: await find(shop, person) });
  return plan.filter(({ traces }) => traces.length > 0);
}

export async function applyErasure(plan: Plan): Promise<void> {
  for (const { traces } of plan) await inBatches(traces, ({ erase }) => erase());
}
