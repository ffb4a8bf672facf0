import type { Source } from './traffic.stored.ts';

const MAX_LENGTH = 60;

/** The network that adds each of these parameters to a link when it is clicked. */
const CLICK_IDS = {
  fbclid: 'facebook',
  igshid: 'instagram',
  igsh: 'instagram',
  ttclid: 'tiktok',
  gclid: 'google',
};

const NETWORKS =
  /(?:^|\.)(instagram|facebook|tiktok|pinterest|youtube|reddit|threads|google|bing|duckduckgo)\./;
const SHORT_NAMES = new Map([
  ['ig', 'instagram'],
  ['fb', 'facebook'],
  ['t.co', 'twitter'],
]);

/** The traffic source with which the link in an abandoned-checkout e-mail is tagged. */
export const REMINDER: Source = { name: 'reminder', medium: 'email', campaign: '' };

/**
 * Works out where a visit came from. `arrival` is the landing page's query string, to which the browser's script
 * has added a `referrer` parameter with the referring host. Returns null if nothing in it names a source.
 */
export function sourceOf(arrival: string | undefined): Source | null {
  const query = new URLSearchParams(arrival);
  const text = (name: string): string => normalizeTag(query.get(name) ?? '');
  const host = text('referrer').replace(/^www\./, '');
  // Instagram adds Facebook's click id, so a known referrer says more than the id does.
  const clickedOn = Object.entries(CLICK_IDS).find(([id]) => query.has(id))?.[1];
  const name = text('utm_source') || NETWORKS.exec(host)?.[1] || clickedOn || host;
  return name
    ? { name: SHORT_NAMES.get(name) ?? name, medium: text('utm_medium'), campaign: text('utm_campaign') }
    : null;
}

/** Normalises the case, spacing and length of a UTM value, so that "Drop 12" and "drop 12 " are one campaign. */
export function normalizeTag(text: string): string {
  return text
    .replace(/[\p{C}\s]+/gu, ' ')
    .trim()
    .toLowerCase()
    .slice(0, MAX_LENGTH)
    .toWellFormed();
}

/** The query string that tags a link with a source. */
export function tagsOf({ name, medium, campaign }: Source): string {
  const tags = Object.entries({ utm_source: name, utm_medium: medium, utm_campaign: campaign });
  return new URLSearchParams(tags.filter(([, value]) => value)).toString();
}

export function describeSource(source: Source | null | undefined): string {
  return source
    ? [source.name, source.medium, source.campaign].filter(Boolean).join(' / ')
    : 'Direct or unknown';
}
