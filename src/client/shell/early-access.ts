import { passText, type EarlyAccessPass } from '../../domain/drops/early-access.ts';
import { api, send } from '../api.ts';
import { updateLiveState } from '../live.ts';

/** Asks the shop what an early link allows now, since staff may have changed the drop. If that fails, the pass stands. */
export async function renewPass(known: EarlyAccessPass): Promise<void> {
  const answer = await send(() => api['early-access'].$post({ json: { pass: passText(known) } })).catch(
    () => null,
  );
  if (answer) updateLiveState({ pass: answer.pass });
}
