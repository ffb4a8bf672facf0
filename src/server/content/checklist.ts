// The owner's set-up checklist: the steps that turn the sample shop into one that takes real payments. Whether a
// step is done is worked out from the shop's current content and configuration.
import type { Product } from '../../domain/catalogue/product.ts';
import { adminPaths } from '../../domain/staff/admin-paths.ts';
import { stripeMode } from '../platform/config.ts';
import type { Shop } from '../shop.ts';
import type { Draft } from './overlay.ts';

export interface Step {
  text: string;
  isDone: boolean;
  /** The admin screen on which the step is done. Null for a step that is done in Netlify's dashboard. */
  href: string | null;
}

const SAMPLE_DETAILS = /Plain Sight|Less flash|example\.com|555-0142|100 Example St/;
const SAMPLE_WORDS = /premium streetwear|hoodies, tees/;
const SAMPLE_PAGES = /heavyweight streetwear|heavy enough for October|ten winters|down-puffer-ochre/;
const SAMPLE_PICTURE = /(down-puffer-ochre|roll-top-pack-charcoal|heavyweight-hoodie-bone)-front/;

export function checklistOf(
  { config }: Shop,
  { content }: Draft,
  products: Product[],
  isPublished: boolean,
): Step[] {
  const { name, tagline, contact, social, shipping, returns, words } = content.settings;
  const lacks = (sample: RegExp, value: unknown): boolean => !sample.test(JSON.stringify(value ?? ''));
  const listed = products.filter(({ hidden }) => !hidden);
  const shown = <Item extends { hidden?: boolean | undefined }>(items: Record<string, Item>): Item[] =>
    Object.values(items).filter(({ hidden }) => !hidden);
  const steps: [text: string, isDone: boolean, href?: string][] = [
    [
      'Replace the sample products',
      listed.length > 0 &&
        lacks(
          SAMPLE_PICTURE,
          listed.map(({ pictures }) => pictures),
        ),
      adminPaths.moveIn,
    ],
    [
      'Delete the sample collections',
      lacks(SAMPLE_PICTURE, shown(content.collections)),
      adminPaths.storefront,
    ],
    [
      'Enter your name, contact details and social links',
      lacks(SAMPLE_DETAILS, [name, tagline, contact, social]),
      adminPaths.settings,
    ],
    [
      'Set your shipping rates and pick-up',
      lacks(SAMPLE_DETAILS, shipping),
      adminPaths.settingsTab('Shipping'),
    ],
    ['Set your return terms and address', lacks(SAMPLE_DETAILS, returns), adminPaths.settingsTab('Returns')],
    ['Choose your look and your words', lacks(SAMPLE_WORDS, words), `${adminPaths.look}?tab=Words`],
    [
      'Rewrite About and the lookbook, and read the policies',
      lacks(SAMPLE_PAGES, shown(content.pages)),
      adminPaths.pages,
    ],
    ['At Netlify, set BUILD_HOOK_URL, so that you can publish', Boolean(config.buildHookUrl)],
    ['At Netlify, set SMTP_URL, so that the shop can send mail', Boolean(config.smtpUrl)],
  ];
  const isOwn = steps.every(([, isDone, href]) => isDone || !href);
  const isLive = stripeMode(config) === 'live';
  steps.push(
    // With live Stripe keys, unpublished changes do not undo this step. A trading shop often has some, and they
    // must not make the checklist reappear.
    ['Publish it all', isOwn && (isPublished || isLive), adminPaths.changes],
    ["Place a test order. Then, at Netlify, put in Stripe's live keys", isLive],
  );
  return steps.map(([text, isDone, href = null]) => ({ text, isDone, href }));
}
