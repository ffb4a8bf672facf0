/** A reply's Date header is only so exact, after a cache. A smaller difference is left alone. */
const TOLERANCE_MS = 15_000;

let offset = 0;

/** The time by the shop's clock, whatever this device's says. */
export function shopNow(): number {
  return Date.now() + offset;
}

export function setClockBy(response: Response): Response {
  const difference = Date.parse(response.headers.get('Date') ?? '') - Date.now();
  if (!Number.isNaN(difference)) offset = Math.abs(difference) > TOLERANCE_MS ? difference : 0;
  return response;
}
