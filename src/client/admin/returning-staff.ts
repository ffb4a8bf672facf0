// The admin page is built with its sign-in form showing, and scripts cannot read the session cookie. A
// second, readable cookie hints that staff are signed in, so that the form does not flash on each reload.
// The hint grants no access.
import { DAY } from '../../domain/dates.ts';
import { SESSION_DAYS } from '../../domain/staff/staff.ts';
import { STAFF_MARK } from '../../protocol.ts';

const HINT = 'returning_staff=1';

/** Sets `data-returning` on <html> if the hint cookie is present. CSS then hides the sign-in form. */
export function markIfReturning(): void {
  document.documentElement.toggleAttribute('data-returning', document.cookie.split('; ').includes(HINT));
}

export function setSignedInHint(isSignedIn: boolean): void {
  document.cookie = `${HINT}; path=/admin; samesite=lax; max-age=${isSignedIn ? (SESSION_DAYS * DAY) / 1000 : 0}`;
  markIfReturning();
}

export function markBrowserAsStaff(isStaff: boolean): void {
  try {
    if (isStaff) localStorage.setItem(STAFF_MARK, '1');
    else localStorage.removeItem(STAFF_MARK);
  } catch {
    // The mark only keeps staff out of the visit statistics and ad tracking, and both already skip a browser that
    // blocks storage.
  }
}
