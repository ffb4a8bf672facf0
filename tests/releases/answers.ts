/** An id that the shop or Stripe made up: a long one, or the short id of a stock count. */
const RANDOM = /[0-9a-f]{24,}|\bv[0-9a-f]{7}\b/g;
/** Sentences for people, which may be reworded. */
const WORDING = /\.(message|reason|refusal|text|fields\.\w+)$/;

/** What the changelog lists as gone from the recorded answers. Each pattern is for "METHOD /path .body.field". */
const BREAKS = [
  /\/(codes|drops|messages|reviews|adjustments|details|subscribe|unsubscribe)\b\S* \.body\.saved$/,
  /^GET \/api\/admin\/orders(\?\S*)? \.body\.sales$/,
  /\/(orders|slips|checkout\/confirm)\S* \.body(\.\d+)?\.shipment$/,
  /\/admin\/orders\/\S+ \.body\.(restocked|restocks|exchanged|browserId|emailCorrected|refunds\.\d+\.choices)$/,
  /\/admin\/(orders|slips)\S* \.body(\.\d+)?\.shipments\.\d+\.id$/,
  /\/admin\/quotes\/\S+ \.body\.checkoutId$/,
  /^POST \/api\/quotes\/accept \.body\.(clientSecret|paymentIntentId)$/,
];

/** What the changelog lists as having another value. */
const CHANGED = [
  /^GET \/api\/admin\/inventory\/history\S* \.body\.changes\.\d+\.serial$/,
  /^GET \/api\/admin\/labels\.csv \.body\.\d+\.Phone$/,
  /^GET \/api\/quotes\/\S+ \.body\.offer\.totals\.(tax|total)$/,
];

/**
 * Compares today's answers with recorded ones. An answer may have gained fields, but each recorded value must be
 * there. Ids made up during the calls differ from run to run, so it pairs them, and `translate` swaps them.
 */
export function compareWith(storedText) {
  const twins = new Map();

  function isSameText(recorded, actual) {
    if (recorded.replace(RANDOM, '') !== actual.replace(RANDOM, '')) return false;
    const actualIds = actual.match(RANDOM) ?? [];
    return (recorded.match(RANDOM) ?? []).every((id, index) => {
      if (!twins.has(id)) twins.set(id, storedText.includes(id) ? id : actualIds[index]);
      return twins.get(id) === actualIds[index];
    });
  }

  function differences(recorded, actual, path = '') {
    const isListedBreak = actual === undefined && BREAKS.some((pattern) => pattern.test(path));
    if (isListedBreak || CHANGED.some((pattern) => pattern.test(path))) return [];
    const differs = [`${path} was ${JSON.stringify(recorded)} and is ${JSON.stringify(actual)}`];
    if (typeof recorded !== typeof actual) return differs;
    if (typeof recorded === 'string')
      return WORDING.test(path) || isSameText(recorded, actual) ? [] : differs;
    if (typeof recorded !== 'object' || !recorded || !actual) return recorded === actual ? [] : differs;
    if (Array.isArray(recorded) && recorded.length !== actual.length) return differs;
    return Object.keys(recorded).flatMap((key) => differences(recorded[key], actual[key], `${path}.${key}`));
  }

  return {
    differences,
    /** From now on, the id in `actual` stands for the one in `recorded`. */
    pair: (recorded, actual) => twins.set(recorded.match(RANDOM)[0], actual.match(RANDOM)[0]),
    translate: (request) => JSON.parse(JSON.stringify(request).replace(RANDOM, (id) => twins.get(id) ?? id)),
  };
}
