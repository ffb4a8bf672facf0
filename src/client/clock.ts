/**
 * A device clock within this much of the server's is not corrected, because the Date header of a cached
 * response can be several seconds old.
 */
const TOLERANCE_MS = 15_000;

let offset = 0;

/** The current time by the server's clock, even if this device's clock is wrong. */
export function shopNow(): number {
  return Date.now() + offset;
}

/** Records how far the device's clock is from the response's Date header, and returns the response. */
export function syncClockWith(response: Response): Response {
  const difference = Date.parse(response.headers.get('Date') ?? '') - Date.now();
  if (!Number.isNaN(difference)) offset = Math.abs(difference) > TOLERANCE_MS ? difference : 0;
  return response;
}
