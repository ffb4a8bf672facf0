// Runs backups, restores and the reconciliation with Stripe, which may take up to fifteen minutes.
import type { Config, Context } from '@netlify/functions';
import { handleBackgroundRequest } from '../src/server/netlify.ts';
import { runRecoveryJobs } from '../src/server/recovery/jobs.ts';

export default function handle(request: Request, context: Context): Promise<void> {
  return handleBackgroundRequest(request, context, runRecoveryJobs);
}

export const config: Config = { background: true };
