import type { Config, Context } from '@netlify/functions';
import { api } from '../src/server/api/app.ts';
import { shopFor } from '../src/server/netlify.ts';

export default async function handle(request: Request, context: Context): Promise<Response> {
  return api.fetch(request, { shop: shopFor(context), address: context.ip });
}

export const config: Config = { path: '/api/*' };
