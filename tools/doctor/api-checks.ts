import { z } from 'zod';
import { PROBLEMS } from '../../src/domain/health/problems.ts';
import { type HttpResult, blocks, type Finding, ok, toDo, type FetchPath } from './finding.ts';

const healthSchema = z.object({
  problems: z.array(z.string()),
  context: z.string(),
  stripe: z.enum(['live', 'test', 'mixed']).nullable(),
  unconfigured: z.array(z.string()),
});

type Health = z.infer<typeof healthSchema>;

/** The environment variables that a shop can sell without, and what happens while each is unset. */
const OPTIONAL_VARIABLES: Record<string, string> = {
  SMTP_URL: 'mail waits in the outbox',
  BUILD_HOOK_URL: 'pages are not rebuilt after staff save',
};

export function parseHealth({ text }: HttpResult): Health | undefined {
  try {
    return healthSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function explainMissingHealth({ status, headers, text }: HttpResult): Finding {
  if (status === 0) return blocks(`Nothing answers: ${text}`);
  if (headers.has('Location'))
    return blocks(`It redirects to ${headers.get('Location')}. Check the shop's own address.`);
  if (status === 401 || status === 403) {
    return blocks('The site is private, so neither shoppers nor Stripe can reach it. Make it public.');
  }
  return blocks(`/api/health answers ${status} and is not this shop's. See whether the functions deployed.`);
}

/** The problems that the shop reports of itself, apart from its Stripe variables, which other checks explain. */
export function checkProblems({ problems }: Health): Finding[] {
  const found = Object.entries(PROBLEMS)
    .filter(([code]) => problems.includes(code) && code !== 'payments_not_set_up')
    .map(([, { title, stopsSales }]) => (stopsSales ? blocks : toDo)(`${title}. The admin says more.`));
  return found.length > 0 ? found : [ok('The shop reports no problem.')];
}

export function checkVariables({ unconfigured }: Health): Finding[] {
  if (unconfigured.length === 0) return [ok('Every variable is set.')];
  return unconfigured.map((name) =>
    OPTIONAL_VARIABLES[name]
      ? toDo(`Set ${name} and deploy again. Until then, ${OPTIONAL_VARIABLES[name]}.`)
      : blocks(`Set ${name} and deploy again.`),
  );
}

export function checkStripeMode({ stripe, context }: Health): Finding[] {
  if (!stripe) return [];
  if (stripe === 'mixed') return [blocks('One Stripe key is live and the other is a test key. Use a pair.')];
  if (context === 'production') {
    return [
      stripe === 'live'
        ? ok('Stripe is in live mode.')
        : blocks('Production has test keys, so it takes no real money. Set the live ones.'),
    ];
  }
  return [
    stripe === 'live'
      ? toDo(`This "${context}" shop charges real cards. Give it test keys.`)
      : ok(`Stripe is in test mode, as it should be in a "${context}" shop. Check production too.`),
  ];
}

/**
 * Checks that Stripe can reach the webhook, by posting an unsigned event. That changes nothing, and an
 * "invalid_signature" reply proves that the route is running.
 */
export async function checkWebhook(fetchPath: FetchPath): Promise<Finding> {
  const { status, text } = await fetchPath('/api/stripe/webhook', { method: 'POST' });
  return text.includes('"invalid_signature"')
    ? ok('The webhook route checks signatures. The shop e-mails you if its secret is wrong.')
    : blocks(`/api/stripe/webhook answers ${status}, so Stripe's events would be lost.`);
}
