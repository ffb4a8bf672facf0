// Asks the shop to test its own storage, Stripe account and SMTP relay, and turns the results into findings. The
// shop runs those tests only for a caller with the admin password.
import { WEBHOOK_EVENTS } from '../../src/server/platform/payment-event.ts';
import type { DeployTrials } from '../../src/server/health/first-deploy.ts';
import type { StripeSetup } from '../../src/server/platform/stripe-setup.ts';
import { blocks, ok, toDo, type FetchPath, type Finding } from './finding.ts';

export async function checkServices(
  fetchPath: FetchPath,
  origin: string,
  password: string | undefined,
): Promise<Finding[]> {
  if (!password)
    return [toDo('Run this again with ADMIN_PASSWORD set, to test storage, Stripe and the relay.')];
  const { protocol, hostname } = new URL(origin);
  if (protocol !== 'https:' && !/^(localhost|127\.0\.0\.1)$|\.test$/.test(hostname))
    return [toDo('Use the https:// address. The admin password is not sent without it.')];

  const headers = { Authorization: `Bearer ${encodeURIComponent(password)}` };
  const { status, text } = await fetchPath('/api/admin/today?with=checks', { headers });
  if (status === 401)
    return [blocks("ADMIN_PASSWORD is not this shop's, so storage, Stripe and the relay were not tested.")];
  if (status !== 200) return [blocks(`The tests of storage, Stripe and the relay answered ${status}.`)];

  const trials: DeployTrials = JSON.parse(text).checks;
  const { storage, stripe, relay, recoveryFunction } = trials;
  return [
    ...('error' in storage
      ? [blocks(`Storage failed its test: ${storage.error}`)]
      : judgeStorage(storage.found)),
    'error' in recoveryFunction
      ? blocks(`No backup can run: ${recoveryFunction.error}. See whether the functions deployed.`)
      : ok('The background function for backups starts.'),
    ...(stripe && 'error' in stripe ? [blocks(stripe.error)] : []),
    ...(stripe && 'found' in stripe ? judgeStripe(stripe.found, trials) : []),
    ...(relay
      ? [
          'error' in relay
            ? toDo(`Check SMTP_URL: ${relay.error}`)
            : ok("The relay accepts the shop's login."),
        ]
      : []),
  ];
}

function judgeStorage({ isAtomic, listsAtOnce }: { isAtomic: boolean; listsAtOnce: boolean }): Finding[] {
  return [
    isAtomic
      ? ok('Of writers racing for one key, exactly one wins.')
      : blocks('Several writers won a race for one key, so the shop could oversell. Tell Netlify.'),
    listsAtOnce
      ? ok('Listings show new and deleted keys at once.')
      : blocks(
          'Listings lag behind writes, so a rush would stall and backups could miss orders. Tell Netlify.',
        ),
  ];
}

function judgeStripe(
  { webhooks, isTaxActive, walletDomains }: StripeSetup,
  { siteUrl, chargesSalesTax }: DeployTrials,
): Finding[] {
  const { hostname } = new URL(siteUrl);
  const unseen = (what: string): Finding => toDo(`This Stripe key may not read ${what}, so check in Stripe.`);
  const findings = [
    ok("Stripe accepts the shop's key."),
    webhooks ? judgeWebhook(webhooks, siteUrl) : unseen('webhooks'),
  ];

  if (!walletDomains) findings.push(unseen('the wallet domains'));
  else if (walletDomains.includes(hostname)) findings.push(ok('Wallets may show on this domain.'));
  else
    findings.push(
      toDo(`Register ${hostname} under Stripe's payment method domains, or no wallet will show.`),
    );

  if (!chargesSalesTax) return findings;
  if (isTaxActive === null) return [...findings, unseen('the Tax settings')];
  return [
    ...findings,
    isTaxActive ? ok('Stripe Tax is active.') : blocks('Sales tax is on, and Stripe Tax is not set up.'),
  ];
}

function judgeWebhook(webhooks: NonNullable<StripeSetup['webhooks']>, siteUrl: string): Finding {
  const url = `${siteUrl}/api/stripe/webhook`;
  const events = webhooks.filter((webhook) => webhook.url === url).flatMap((webhook) => webhook.events);
  if (events.length === 0)
    return toDo(
      `Add a webhook endpoint for ${url} in Stripe, unless it has one for thin events, which cannot be seen from here.`,
    );
  const missing = events.includes('*') ? [] : WEBHOOK_EVENTS.filter((event) => !events.includes(event));
  return missing.length === 0
    ? ok('The webhook endpoint has every event.')
    : blocks(`Add these events to the webhook endpoint: ${missing.join(', ')}.`);
}
