// Stripe's webhook has its own function only to escape the API's per-IP rate limit. In a sales rush, all of
// the events come from a few Stripe addresses.
import type { Config, Context } from '@netlify/functions';
import { handleApiRequest } from '../src/server/netlify.ts';

export default function handle(request: Request, context: Context): Promise<Response> {
  return handleApiRequest(request, context);
}

export const config: Config = { path: '/api/stripe/webhook' };
