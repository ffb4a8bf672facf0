// The page is built with its gate showing, and cannot read the session's cookie. This spares those who are signed in
// a sight of the gate on each reload. It opens nothing.
import { DAY } from '../../domain/dates.ts';
import { SESSION_DAYS } from '../../domain/staff/staff.ts';

const HINT = 'returning_staff=1';

export function markIfReturning(): void {
  document.documentElement.toggleAttribute('data-returning', document.cookie.split('; ').includes(HINT));
}

export function noteReturning(isSignedIn: boolean): void {
  document.cookie = `${HINT}; path=/admin; samesite=lax; max-age=${isSignedIn ? (SESSION_DAYS * DAY) / 1000 : 0}`;
  markIfReturning();
}
