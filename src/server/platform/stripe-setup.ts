import type Stripe from 'stripe';

/** How the Stripe account is set up. A part is null if the shop's key is not allowed to read it. */
export interface StripeSetup {
  /**
   * The enabled webhook endpoints for Stripe's v1 ("snapshot") events. Those for v2 ("thin") events are not
   * included, since Stripe lists them through another API.
   */
  webhooks: { url: string; events: string[] }[] | null;
  isTaxActive: boolean | null;
  /** The domains on which Stripe may offer wallets such as Apple Pay and Google Pay. */
  walletDomains: string[] | null;
}

export async function readStripeSetup(stripe: Stripe): Promise<StripeSetup> {
  const [webhooks, tax, domains] = await Promise.all([
    stripe.webhookEndpoints.list({ limit: 100 }).catch(nullIfForbidden),
    stripe.tax.settings.retrieve().catch(nullIfForbidden),
    stripe.paymentMethodDomains.list({ limit: 100 }).catch(nullIfForbidden),
  ]);
  return {
    webhooks:
      webhooks?.data
        .filter(({ status }) => status === 'enabled')
        .map(({ url, enabled_events }) => ({ url, events: enabled_events })) ?? null,
    isTaxActive: tax && tax.status === 'active',
    walletDomains:
      domains?.data.filter(({ enabled }) => enabled).map(({ domain_name }) => domain_name) ?? null,
  };
}

function nullIfForbidden(error: Stripe.errors.StripeError): null {
  if (error.statusCode === 403) return null;
  throw error;
}
