// Copies imported products' pictures into the shop, which may take up to fifteen minutes a call.
import type { Config, Context } from '@netlify/functions';
import { runPictureJobs } from '../src/server/pictures/run-picture-jobs.ts';
import { handleBackgroundRequest } from '../src/server/netlify.ts';

export default function handle(request: Request, context: Context): Promise<void> {
  return handleBackgroundRequest(request, context, runPictureJobs);
}

export const config: Config = { background: true };
