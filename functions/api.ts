import type { Config, Context } from '@netlify/functions';
import { handleApiRequest } from '../src/server/netlify.ts';

export default function handle(request: Request, context: Context): Promise<Response> {
  return handleApiRequest(request, context);
}

export const config: Config = {
  path: '/api/*',
  excludedPath: '/api/stripe/webhook',
  // Keep `aggregateBy` an array. Given the plain string "ip", Netlify counts all shoppers as one client.
  rateLimit: { windowLimit: 1200, windowSize: 60, aggregateBy: ['ip', 'domain'] },
};
