// Remembers which link a shopper came by, and tells the shop of each visit, bag and checkout. It sends no id.
import { DAY } from '../domain/dates.ts';
import { STAFF_MARK } from '../protocol.ts';

const KEPT_FOR = 30 * DAY;

/** The tags and the referring site of the shopper's last visit that had any, as a query string. */
export let arrival = '';

function ifStorageWorks(work: () => void): void {
  try {
    work();
  } catch {
    // A browser that blocks storage is not counted.
  }
}

/**
 * Whether this page begins a visit. A page that search engines must not list does not: people come to the admin, an
 * order or a receipt from their mail or their bank.
 */
export function isLanding(): boolean {
  return document.referrer.split('/')[2] !== location.host && !document.querySelector('[name=robots]');
}

export function noteArrival(): void {
  // An advertiser's click id, such as `fbclid`, could identify the shopper, so only the parameter's name is kept.
  const tags = [...new URLSearchParams(location.search)].flatMap(([name, value]) =>
    /^utm_|clid$|^igsh/.test(name) ? [[name, /^utm/.test(name) ? value : '']] : [],
  );
  const host = document.referrer.split('/')[2];
  if (host && isLanding()) tags.push(['referrer', host]);
  ifStorageWorks(() => {
    if (tags.length > 0) localStorage.arrival = `${Date.now()} ${new URLSearchParams(tags)}`.slice(0, 900);
    const [at, kept = ''] = String(localStorage.arrival).split(' ');
    if (Number(at) > Date.now() - KEPT_FOR) arrival = kept;
  });
}

/** Counts a step once in each visit. Coming by another link begins a new visit. */
export function countStep(step: 'visit' | 'bag' | 'checkout'): void {
  ifStorageWorks(() => {
    if (localStorage[STAFF_MARK] || sessionStorage[step] === arrival) return;
    sessionStorage[step] = arrival;
    navigator.sendBeacon('/api/visits', JSON.stringify({ step, arrival }));
  });
}
