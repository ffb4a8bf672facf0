// Parts for a test shop's `intercept`.

export const isStripe = ({ url }) => new URL(url).pathname.startsWith('/v1/');
export const isStorage = (request) => !isStripe(request);
export const isStorageWrite = (request) => isStorage(request) && request.method !== 'GET';

/** What a service answers when it is down. The header spares a test the pause before Stripe's SDK tries again. */
export const failure = () =>
  Response.json(
    { error: { type: 'api_error' } },
    { status: 503, headers: { 'Stripe-Should-Retry': 'false' } },
  );

/** A request that nothing refers to may be collected, and then its signal never fires. */
const hanging = new Set();

/** No answer, until the caller gives up. */
export function silence(request) {
  hanging.add(request);
  return new Promise((_, reject) =>
    request.signal.addEventListener('abort', () => {
      hanging.delete(request);
      reject(request.signal.reason);
    }),
  );
}

/** Runs `work` while every write to an address with `part` in it fails. */
export async function failingWrites(t, part, work) {
  const earlier = t.intercept;
  t.intercept = (request, ...rest) =>
    request.method === 'PUT' && request.url.includes(part) ? failure() : earlier(request, ...rest);
  const result = await work();
  await t.settled();
  t.intercept = earlier;
  return result;
}
