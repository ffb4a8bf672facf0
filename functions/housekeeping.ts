import type { Config, Context } from '@netlify/functions';
import { runHousekeeping } from '../src/server/housekeeping/housekeeping.ts';
import { shopFor } from '../src/server/netlify.ts';

export default async function handle(request: Request, context: Context): Promise<void> {
  await runHousekeeping(shopFor(request, context));
}

// Every five minutes. Keep RUN_EVERY in src/domain/drops/drops.ts equal to this: the e-mails that announce
// a product release, and the alert about a storage outage, are timed by it.
export const config: Config = { schedule: '*/5 * * * *' };
