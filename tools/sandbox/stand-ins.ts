import { join } from 'node:path';
import type { Environment } from '../../src/server/platform/config.ts';
import { type Faults, faultsSchema } from './faults.ts';
import { type Handler, LOOPBACK, serve } from './loopback.ts';
import { catchMail, type MailCatcher } from './mail.ts';
import { type Account, openAccount } from './stripe/account.ts';
import { stripeApi } from './stripe/api.ts';
import { webhooksTo } from './stripe/webhooks.ts';

/** The API keys of the fake Stripe. They must match those under [context.dev.environment] in netlify.toml. */
export const SANDBOX_KEYS = {
  STRIPE_SECRET_KEY: 'sk_test_sandbox',
  PUBLIC_STRIPE_PUBLISHABLE_KEY: 'pk_test_sandbox',
  STRIPE_WEBHOOK_SECRET: 'whsec_sandbox',
};

export interface StandIns {
  faults: Faults;
  stripe: Account;
  /** The fake Stripe API's request handler, for calling it within this process without a socket. */
  callStripe: Handler;
  mail: MailCatcher;
  /** The environment variables that point a function at the stand-ins. */
  env: { stripe: Environment; mail: Environment };
  close(): Promise<void>;
}

interface Options {
  dataDir: string;
  shopUrl: string;
  /** How a webhook reaches the shop. */
  callShop: Handler;
  ports?: { stripe: number; mail: number };
}

/** Starts the stand-ins: local fakes of Stripe's API and of an SMTP server. */
export async function startStandIns({ dataDir, shopUrl, callShop, ports }: Options): Promise<StandIns> {
  const faults = faultsSchema.parse({});
  const webhooks = webhooksTo(`${shopUrl}/api/stripe/webhook`, callShop, SANDBOX_KEYS.STRIPE_WEBHOOK_SECRET);
  const stripe = openAccount(join(dataDir, 'stripe'), webhooks);
  const callStripe = stripeApi(stripe, SANDBOX_KEYS.STRIPE_SECRET_KEY, faults).fetch;
  const api = await serve(callStripe, ports?.stripe);
  const mail = await catchMail(join(dataDir, 'mail.jsonl'), faults, ports?.mail);
  return {
    faults,
    stripe,
    callStripe,
    mail,
    env: {
      stripe: { ...SANDBOX_KEYS, STRIPE_API_URL: `http://${LOOPBACK}:${api.port}` },
      mail: { SMTP_URL: `smtp://${LOOPBACK}:${mail.port}` },
    },
    close: async () => void (await Promise.all([api.close(), mail.close()])),
  };
}
