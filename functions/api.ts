import type { Config, Context } from '@netlify/functions';
import { handleApiRequest } from '../src/server/netlify.ts';

export default function handle(request: Request, context: Context): Promise<Response> {
  return handleApiRequest(request, context);
}

export const config: Config = {
  path: '/api/*',
  excludedPath: '/api/stripe/webhook',
  // As a plain string, "ip" would put all shoppers in one bucket.
  rateLimit: { windowLimit: 1200, windowSize: 60, aggregateBy: ['ip', 'domain'] },
};
