import { useEffect, useState } from 'react';
import { $password, $signIns, $unauthorizedReplies, admin } from '../../../client/admin/admin-api.ts';
import { markBrowserAsStaff, setSignedInHint } from '../../../client/admin/returning-staff.ts';
import { asApiError, read, send } from '../../../client/api.ts';
import type { Actor } from '../../../domain/staff/staff.ts';

/** The signed-in staff member. `unconfigured` lists the required environment variables that are not set. */
export type AdminSession = Actor & { unconfigured: string[] };

export interface Auth {
  /** The signed-in staff member, or null if nobody is signed in. */
  session: AdminSession | null;
  /**
   * The session that expired or was revoked, until somebody signs in again. While it is set, the admin keeps that
   * person's open screens, so that their unsaved edits survive.
   */
  interrupted: AdminSession | null;
  /**
   * The secret from the e-mailed sign-in link that opened this page. Empty if there is none or it has been
   * used.
   */
  linkKey: string;
  /** A message for the sign-in screen, such as "You have been signed out", or empty. */
  notice: string;
  signInWithPassword(password: string, stay: boolean): Promise<void>;
  signInWithLink(requestId: string): Promise<void>;
  signOut(): Promise<void>;
}

const loadSession = (): Promise<AdminSession> => read(() => admin.session.$get());

export function useSession(): Auth {
  const [session, setSession] = useState<AdminSession | null>(null);
  const [interrupted, setInterrupted] = useState<AdminSession | null>(null);
  const [linkKey, setLinkKey] = useState('');
  const [notice, setNotice] = useState('');

  function startSession(opened: AdminSession): void {
    $signIns.set($signIns.get() + 1);
    setSignedInHint($password.get() === '');
    markBrowserAsStaff(true);
    setSession(opened);
    setInterrupted(null);
  }

  function endSession(why: string): void {
    $password.set('');
    setSignedInHint(false);
    setSession(null);
    setNotice(why);
  }

  useEffect(() => {
    const key = new URLSearchParams(location.search).get('key');
    if (key) {
      setSignedInHint(false);
      return setLinkKey(key);
    }
    // Staff may sign in with the password before this first session check is answered. The check's reply is
    // then ignored.
    const isOvertaken = (): boolean => $signIns.get() > 0;
    loadSession().then(
      (opened) => isOvertaken() || startSession(opened),
      (cause: unknown) => {
        if (isOvertaken()) return;
        const error = asApiError(cause);
        setSignedInHint(false);
        setNotice(error.body.code === 'wrong_password' ? '' : error.userMessage);
      },
    );
  }, []);

  useEffect(() => {
    if (!session) return;
    return $unauthorizedReplies.listen(() => {
      setInterrupted(session);
      endSession('You have been signed out. Please sign in again.');
    });
  }, [session]);

  // An e-mailed sign-in link opens in another tab, but the unsaved edits are in this one. So whenever this tab
  // regains the focus, check whether there is a session again.
  useEffect(() => {
    if (!interrupted) return;
    const resume = (): void => void loadSession().then(startSession, () => undefined);
    addEventListener('focus', resume);
    return () => removeEventListener('focus', resume);
  }, [interrupted]);

  function forgetLink(): void {
    if (linkKey) history.replaceState(null, '', location.pathname);
    setLinkKey('');
  }

  return {
    session,
    interrupted,
    linkKey,
    notice,
    async signInWithPassword(password, stay) {
      $password.set(password);
      try {
        const opened = await loadSession();
        if (stay) {
          await send(() => admin.session.$post());
          $password.set('');
        }
        startSession(opened);
      } catch (error) {
        $password.set('');
        throw error;
      }
    },
    async signInWithLink(id) {
      try {
        await send(() => admin['sign-in'].$post({ json: { key: linkKey, id } }));
      } catch (cause) {
        const error = asApiError(cause);
        if (error.status !== 401) throw error;
        setNotice(error.userMessage);
      }
      // Check for a session even if the link was refused: staff who reopen a used link may still be signed
      // in.
      const opened = await loadSession().catch((cause: unknown) => {
        if (asApiError(cause).status !== 401) throw cause;
      });
      forgetLink();
      if (opened) startSession(opened);
    },
    async signOut() {
      await send(() => admin.session.$delete());
      markBrowserAsStaff(false);
      endSession('');
    },
  };
}
