import { passText, type EarlyAccessPass } from '../../domain/drops/early-access.ts';
import { api, read } from '../api.ts';
import { updateLiveState } from '../live.ts';

/** Asks the shop what an early link allows now, since staff may have changed the drop. If that fails, the pass stands. */
export async function renewPass(known: EarlyAccessPass): Promise<void> {
  const answer = await read(() => api.bag.$get({ query: { pass: passText(known) } })).catch(() => null);
  if (answer) updateLiveState({ pass: answer.pass ?? null });
}
