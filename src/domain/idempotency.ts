// Idempotency: a request that is sent twice is applied once. A stored document lists the requests that
// changed it, and gains each entry in the same write as the change, so neither is stored without the other.
//
// A request with a known key and the same contents is a repeat, and gets the first result. A known key with
// other contents is refused.
import { DAY } from './dates.ts';
import type { AppliedRequest } from './idempotency.stored.ts';
import { notAllowed } from './refusal.ts';

/** A request's idempotency key, the hash of its contents, and when it arrived. */
export type KeyedRequest = Omit<AppliedRequest, 'result'>;

interface HasRequests {
  requests: AppliedRequest[];
}

interface RecordOptions extends Pick<AppliedRequest, 'result'> {
  /**
   * How long the document remembers a request, in milliseconds. The default is short, because shoppers wait for
   * some of these documents to be read, so they must stay small.
   */
  keptFor?: number;
}

const KEPT_FOR = 14 * DAY;
const MAX_REQUESTS = 1000;

/**
 * The document's record of `request`, if it was applied before. Throws a refusal if the same key was used
 * before with other contents.
 */
export function findRepeat(doc: HasRequests, request: KeyedRequest | undefined): AppliedRequest | undefined {
  requireNotReused(doc, request);
  return doc.requests.find(({ key }) => key === request?.key);
}

/** Refuses a request whose key the document has had before, with other contents. */
export function requireNotReused({ requests }: HasRequests, request: KeyedRequest | undefined): void {
  const earlier = requests.find(({ key }) => key === request?.key);
  if (earlier?.fingerprint && earlier.fingerprint !== request?.fingerprint)
    notAllowed(
      'This was already saved, as it was first sent. Please check the result before you send it again.',
    );
}

/** The document with the request added to its list, and with requests too old to be repeated removed. */
export function withRequest<T extends HasRequests>(
  doc: T,
  request: KeyedRequest | undefined,
  { result, keptFor = KEPT_FOR }: RecordOptions = {},
): T {
  if (!request) return doc;
  const recent = doc.requests.filter(({ at }) => at > request.at - keptFor);
  const applied = result === undefined ? request : { ...request, result };
  const requests = [...recent, applied];
  return { ...doc, requests: keptFor === Infinity ? requests : requests.slice(-MAX_REQUESTS) };
}

/** Takes a request off the list after its change has been undone, so that it can be tried again. */
export function withoutRequest<T extends HasRequests>(doc: T, key: string | undefined): T {
  return { ...doc, requests: doc.requests.filter((request) => request.key !== key) };
}

/** Applies `change` unless the request is a repeat. Without a request, it always applies it. */
export function applyOnce<T extends HasRequests>(
  doc: T,
  request: KeyedRequest | undefined,
  change: (doc: T) => T,
  options?: RecordOptions,
): T {
  if (findRepeat(doc, request)) return doc;
  const changed = change(doc);
  return changed === doc ? doc : withRequest(changed, request, options);
}
