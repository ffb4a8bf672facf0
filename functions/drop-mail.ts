import type { Config, Context } from '@netlify/functions';
import { mailDrops } from '../src/server/drops/mail.ts';
import { handleBackgroundRequest } from '../src/server/netlify.ts';

// Sends the e-mails about a drop, at a pace that the relay accepts.
export default function handle(request: Request, context: Context): Promise<void> {
  return handleBackgroundRequest(request, context, mailDrops);
}

export const config: Config = { background: true };
