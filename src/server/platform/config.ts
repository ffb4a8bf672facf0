import { Refusal } from '../../domain/refusal.ts';

export type Environment = Record<string, string | undefined>;

export interface StripeConfig {
  secretKey: string;
  publishableKey: string;
  webhookSecret: string;
  apiUrl: string | undefined;
}

export interface Config {
  /**
   * Netlify's deploy context: "production", "deploy-preview", "branch-deploy" or "dev". Each has its own
   * store.
   */
  context: string;
  siteUrl: string | undefined;
  holdSeconds: number;
  adminPassword: string | undefined;
  stripe: StripeConfig | undefined;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  buildHookUrl: string | undefined;
  /**
   * Whether the shop is allowed to use live services that affect real people, such as payments and e-mail. True in
   * production, and in a local run that has opted in.
   */
  mayReachPeople: boolean;
  /** In development, the local server that answers in place of every other site. */
  standInWebUrl: string | undefined;
  /** The token for purging the CDN cache, which Netlify gives to a deployed function. */
  purgeToken: string | undefined;
  /** The names of the environment variables that a live shop needs and that are not set, or not used here. */
  unconfigured: string[];
}

const NEEDED = [
  'ADMIN_PASSWORD',
  'STRIPE_SECRET_KEY',
  'PUBLIC_STRIPE_PUBLISHABLE_KEY',
  'STRIPE_WEBHOOK_SECRET',
  'SMTP_URL',
  'BUILD_HOOK_URL',
];
const LOOPBACK_HOSTS = ['127.0.0.1', 'localhost', '[::1]'];
const DEFAULT_HOLD_SECONDS = 600;
const KEY_ISSUED_BY_STRIPE = /^[sr]k_(live|test)_\w{24,}$/;

export function readConfig(env: Environment, deployContext: string | undefined): Config {
  // A missing context means "dev" only under `netlify dev`. Anywhere else, production is the safe assumption.
  const context = deployContext || (env.NETLIFY_DEV ? 'dev' : 'production');
  // By default Netlify gives previews the same environment variables as production, and nobody watches a preview's
  // orders. So live Stripe keys and real e-mail are allowed only in production, or in a local run that opts in.
  const mayReachPeople = context === 'production' || (context === 'dev' && env.USE_LIVE_SERVICES === '1');
  const stripe = readStripeConfig(env, context);
  const isLiveWithheld = !mayReachPeople && isLiveKey(stripe?.secretKey ?? '') && !stripe?.apiUrl;
  const isStandIn = (url = ''): boolean =>
    context === 'dev' && LOOPBACK_HOSTS.includes(URL.parse(url)?.hostname ?? '');
  const isMailWithheld = !mayReachPeople && Boolean(env.SMTP_URL) && !isStandIn(env.SMTP_URL);
  return {
    context,
    siteUrl: env.URL || undefined,
    holdSeconds: Number(env.HOLD_SECONDS) > 0 ? Number(env.HOLD_SECONDS) : DEFAULT_HOLD_SECONDS,
    adminPassword: env.ADMIN_PASSWORD || undefined,
    stripe: isLiveWithheld ? undefined : stripe,
    smtpUrl: (!isMailWithheld && env.SMTP_URL) || undefined,
    mailFrom: env.MAIL_FROM || undefined,
    // A deploy preview has its own store, so its saves must not trigger builds of production.
    buildHookUrl: (!isPreview(context) && env.BUILD_HOOK_URL) || undefined,
    mayReachPeople,
    standInWebUrl: !mayReachPeople && isStandIn(env.STAND_IN_WEB_URL) ? env.STAND_IN_WEB_URL : undefined,
    purgeToken: (context !== 'dev' && env.NETLIFY_PURGE_API_TOKEN) || undefined,
    unconfigured: [
      ...NEEDED.filter((name) => !env[name]),
      ...(isLiveWithheld ? ['STRIPE_SECRET_KEY (a live key works only in production)'] : []),
      ...(isMailWithheld ? ['SMTP_URL (mail is sent only in production)'] : []),
    ],
  };
}

/** Whether a deploy context is a deploy preview or a branch deploy. */
export function isPreview(context: string): boolean {
  return context !== 'production' && context !== 'dev';
}

function readStripeConfig(env: Environment, context: string): StripeConfig | undefined {
  const {
    STRIPE_SECRET_KEY: secretKey,
    PUBLIC_STRIPE_PUBLISHABLE_KEY: publishableKey,
    STRIPE_WEBHOOK_SECRET: webhookSecret,
  } = env;
  if (!secretKey || !publishableKey || !webhookSecret) return undefined;
  // STRIPE_API_URL may point to a fake Stripe only in development, and never with a real key.
  const mayRedirect = context === 'dev' && !KEY_ISSUED_BY_STRIPE.test(secretKey);
  return { secretKey, publishableKey, webhookSecret, apiUrl: mayRedirect ? env.STRIPE_API_URL : undefined };
}

/**
 * Which mode the Stripe keys are for, or null without keys. "mixed" is one live key and one test key, with
 * which no payment works.
 */
export function stripeMode({ stripe }: Config): 'live' | 'test' | 'mixed' | null {
  if (!stripe) return null;
  if (isLiveKey(stripe.secretKey) !== isLiveKey(stripe.publishableKey)) return 'mixed';
  return isLiveKey(stripe.secretKey) ? 'live' : 'test';
}

function isLiveKey(key: string): boolean {
  return /^[a-z]+_live_/.test(key);
}

export function requireStripe({ stripe }: Config): StripeConfig {
  if (stripe) return stripe;
  throw new Refusal(
    'not_configured',
    'This shop cannot take orders yet, because its payments are not set up.',
  );
}
