import { passText, type EarlyAccessPass } from '../../domain/drops/early-access.ts';
import { api, read } from '../api.ts';
import { updateLiveState } from '../live.ts';

/**
 * Refreshes the shopper's early-access pass, which allows buying products before their release. Staff may have
 * changed the release since the pass was issued. If the request fails, the known pass stays in use.
 */
export async function renewPass(known: EarlyAccessPass): Promise<void> {
  const answer = await read(() => api.bag.$get({ query: { pass: passText(known) } })).catch(() => null);
  if (answer) updateLiveState({ pass: answer.pass ?? null });
}
