import { Hono } from 'hono';
import { z } from 'zod';
import { emailSchema } from '../../../domain/customers/customer.schema.ts';
import { invalid, Refusal } from '../../../domain/refusal.ts';
import { invitationSchema } from '../../../domain/staff/staff.schema.ts';
import { ID_PATTERN } from '../../platform/ids.ts';
import { inviteMember, requestSignInLink, signInByLink } from '../../staff/links.ts';
import { editMember, listMembers, removeMember } from '../../staff/members.ts';
import { beginPasswordSession, endSession, endSessionsOfOtherPasswords } from '../../staff/sessions.ts';
import type { ApiEnv } from '../http/env.ts';
import { guardPublicForm } from '../http/guards.ts';
import { body, idempotencyKey, notFound, was } from '../http/parse.ts';
import { type AdminEnv, passwordIn } from './access.ts';
import { clearSessionCookie, sessionSecret, setSessionCookie } from './session-cookie.ts';

const signIn = z.object({
  key: z.string().max(200).optional(),
  email: emailSchema.optional(),
  id: idempotencyKey.optional(),
});

const member = invitationSchema.extend({
  id: idempotencyKey.optional(),
  again: z.boolean().default(false),
  /** If false, the request only changes an existing staff member's name and role, and e-mails no sign-in link. */
  sendsLink: z.boolean().default(true),
  was,
});

/** The routes that need no valid session: signing in and signing out. */
export const signInRoutes = new Hono<ApiEnv>()
  .post('/sign-in', body(signIn), guardPublicForm, async (c) => {
    const { key, email, id } = c.req.valid('json');
    if (key !== undefined) setSessionCookie(c, await signInByLink(c.env.shop, key, id));
    else if (email) await requestSignInLink(c.env.shop, email, id);
    else throw invalid([['key', 'is required, or an email to send one to']]);
    return c.json({ signedIn: key !== undefined });
  })
  .delete('/session', async (c) => {
    const secret = sessionSecret(c);
    if (secret) await endSession(c.env.shop, secret);
    clearSessionCookie(c);
    return c.json({ signedIn: false });
  });

export const staffRoutes = new Hono<AdminEnv>()
  .get('/session', (c) => {
    const { actor } = c.var;
    c.env.shop.defer('staff.sessions', endSessionsOfOtherPasswords(c.env.shop));
    return c.json({ ...actor, unconfigured: actor.role === 'owner' ? c.env.shop.config.unconfigured : [] });
  })
  .post('/session', async (c) => {
    // Require the admin password, or a staff member could create a session that outlasts their removal.
    if (!passwordIn(c)) throw new Refusal('wrong_password', 'Staying signed in takes the password.');
    setSessionCookie(c, await beginPasswordSession(c.env.shop));
    return c.json({ signedIn: true });
  })
  .get('/staff', async (c) => c.json(await listMembers(c.env.shop)))
  .post('/staff', body(member), async (c) => {
    const { sendsLink, ...sent } = c.req.valid('json');
    return c.json({ id: await (sendsLink ? inviteMember : editMember)(c.env.shop, sent) });
  })
  .delete('/staff/:id', async (c) => {
    if (!ID_PATTERN.test(c.req.param('id'))) throw notFound();
    await removeMember(c.env.shop, c.req.param('id'));
    return c.json({ removed: true });
  });
