import type { Config, Context } from '@netlify/functions';
import { runHousekeeping } from '../src/server/housekeeping/housekeeping.ts';
import { shopFor } from '../src/server/netlify.ts';

export default async function handle(request: Request, context: Context): Promise<void> {
  await runHousekeeping(shopFor(request, context));
}

// Drop mail is timed by this: see RUN_EVERY.
export const config: Config = { schedule: '*/5 * * * *' };
