import { readPass, type Pass } from '../../domain/drops/early-access.ts';
import { EARLY_PASS } from '../../protocol.ts';
import { cookieValue } from '../cookies.ts';

const MONTH_SECONDS = 30 * 24 * 60 * 60;

/** The pass of the early link that this browser last followed. It is kept in a cookie, by which the server sees it too. */
export function earlyPass(): Pass | null {
  const given = new URLSearchParams(location.search).get(EARLY_PASS) ?? '';
  if (readPass(given))
    document.cookie = `${EARLY_PASS}=${given}; path=/; max-age=${MONTH_SECONDS}; samesite=lax`;
  return readPass(cookieValue(EARLY_PASS));
}
