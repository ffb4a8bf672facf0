// Runs backups, restores and the reconciliation with Stripe, which may take up to fifteen minutes.
import type { Config, Context } from '@netlify/functions';
import { handleRecoveryRequest } from '../src/server/netlify.ts';

export default function handle(request: Request, context: Context): Promise<void> {
  return handleRecoveryRequest(request, context);
}

export const config: Config = { background: true };
