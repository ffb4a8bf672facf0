import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { secureHeaders } from 'hono/secure-headers';
import { Refusal } from '../../domain/refusal.ts';
import { adminRoutes } from './admin/routes.ts';
import { bagRoutes } from './bag.ts';
import { productRoutes } from './catalogue.ts';
import { checkoutRoutes } from './checkout.ts';
import { contactRoutes } from './contact.ts';
import { accountRoutes } from './customers.ts';
import { feedRoutes } from './feed.ts';
import { healthRoutes } from './health.ts';
import { identifyBrowser } from './http/browser.ts';
import { privateByDefault } from './http/caching.ts';
import { readEarlyAccessCookie } from './http/early-access.ts';
import type { ApiEnv } from './http/env.ts';
import { errorResponse } from './http/errors.ts';
import { sameOriginWrites } from './http/guards.ts';
import { notFound } from './http/parse.ts';
import { orderRoutes } from './orders.ts';
import { reviewRoutes } from './reviews.ts';
import { webhookRoutes } from './stripe-events.ts';
import { subscriberRoutes } from './subscribers.ts';
import { visitRoutes } from './visits.ts';
import { waitlistRoutes } from './waitlist.ts';
import { quoteRoutes } from './wholesale.ts';

const MAX_BODY_BYTES = 256 * 1024;

const UPLOADS = [
  '/api/admin/photos',
  '/api/admin/reviews',
  '/api/admin/imports',
  '/api/admin/settings',
  '/api/admin/products',
];
const MAX_UPLOAD_BYTES = 4 * 1024 * 1024;

const app = new Hono<ApiEnv>().basePath('/api');

app.use(
  secureHeaders({ xFrameOptions: 'DENY', contentSecurityPolicy: { defaultSrc: ["'none'"] } }),
  privateByDefault,
  methodNotAllowed({
    app,
    onMethodNotAllowed(c, methods) {
      c.header('Allow', methods.join(', '));
      return errorResponse(new Refusal('method_not_allowed', `This address takes ${methods.join(', ')}.`), c);
    },
  }),
  sameOriginWrites,
  (c, next) =>
    bodyLimit({
      maxSize: UPLOADS.includes(c.req.path) ? MAX_UPLOAD_BYTES : MAX_BODY_BYTES,
      onError: () => errorResponse(new Refusal('too_large', 'The request is too large.'), c),
    })(c, next),
  identifyBrowser,
);
for (const path of ['/bag/*', '/cart/*', '/create-payment-intent', '/checkout/*'])
  app.use(path, readEarlyAccessCookie);
app.onError(errorResponse);
app.notFound((c) => errorResponse(notFound(), c));

export const api = app
  .route('/', productRoutes)
  .route('/', feedRoutes)
  .route('/', bagRoutes)
  .route('/', checkoutRoutes)
  .route('/', webhookRoutes)
  .route('/', orderRoutes)
  .route('/', accountRoutes)
  .route('/', quoteRoutes)
  .route('/', reviewRoutes)
  .route('/', contactRoutes)
  .route('/', subscriberRoutes)
  .route('/', waitlistRoutes)
  .route('/', visitRoutes)
  .route('/', healthRoutes)
  .route('/admin', adminRoutes);

export type Api = typeof api;
