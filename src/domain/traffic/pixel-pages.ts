/** The pages whose address can hold the secret of an order, a quote, an account or a subscription. */
const PRIVATE_PATHS = /^\/(admin|account|order-confirmation|quote|subscription)\b/;
const SECRETS = /[?&#](early|key|payment_intent_client_secret)=/;

/** Whether an advertiser's script must not learn this address on the shop's site. */
export function isPrivateAddress({ pathname, href }: URL): boolean {
  return PRIVATE_PATHS.test(pathname) || SECRETS.test(href);
}

/** For each advertising or analytics network: the hosts that serve its script, and the hosts that it reports to. */
export const PIXEL_HOSTS = {
  meta: {
    script: ['https://connect.facebook.net'],
    connect: ['https://www.facebook.com', 'https://connect.facebook.net'],
  },
  tiktok: { script: ['https://analytics.tiktok.com'], connect: ['https://analytics.tiktok.com'] },
  googleAnalytics: {
    script: ['https://www.googletagmanager.com'],
    connect: [
      'https://*.google-analytics.com',
      'https://*.analytics.google.com',
      'https://www.googletagmanager.com',
    ],
  },
};

export type Network = keyof typeof PIXEL_HOSTS;

export const NETWORK_NAMES: Record<Network, string> = {
  meta: 'Meta',
  tiktok: 'TikTok',
  googleAnalytics: 'Google Analytics',
};

export function connectedNetworks(ids: Partial<Record<Network, string | undefined>>): Network[] {
  return (['meta', 'tiktok', 'googleAnalytics'] as const).filter((network) => ids[network]);
}

/** The key in `localStorage` that is set once a shopper has opted out of tracking. */
export const OPT_OUT = 'no-tracking';
