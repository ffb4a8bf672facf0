// A function of its own, only to be outside the rate limit: a drop's events all come from a few of Stripe's addresses.
import type { Config, Context } from '@netlify/functions';
import { handleApiRequest } from '../src/server/netlify.ts';

export default function handle(request: Request, context: Context): Promise<Response> {
  return handleApiRequest(request, context);
}

export const config: Config = { path: '/api/stripe/webhook' };
