// Remembers which link brought the shopper to the site, and reports three steps for the shop's statistics:
// visiting, adding to the bag and starting checkout. The reports carry nothing that identifies the shopper.
import { DAY } from '../domain/dates.ts';
import { STAFF_MARK } from '../protocol.ts';

const KEPT_FOR = 30 * DAY;

/**
 * The campaign parameters (such as `utm_source`) and the referring site, as a query string, from the shopper's
 * last visit that had any.
 */
export let arrival = '';

function ifStorageWorks(work: () => void): void {
  try {
    work();
  } catch {
    // A browser that blocks storage is not counted.
  }
}

/**
 * Whether this page view begins a visit: the shopper came from outside the site, to a page that search engines may
 * index. Pages marked noindex, such as the admin, an order or a receipt, do not count, because people reach those
 * from an e-mail or on returning from their bank.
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

/** Reports a step to the server, at most once per browser session unless `arrival` has changed since. */
export function countStep(step: 'visit' | 'bag' | 'checkout'): void {
  ifStorageWorks(() => {
    if (localStorage[STAFF_MARK] || sessionStorage[step] === arrival) return;
    sessionStorage[step] = arrival;
    navigator.sendBeacon('/api/visits', JSON.stringify({ step, arrival }));
  });
}
