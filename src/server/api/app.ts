import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { secureHeaders } from 'hono/secure-headers';
import { Refusal } from '../../domain/refusal.ts';
import { accountRoutes } from './account.ts';
import { adminRoutes } from './admin/routes.ts';
import { bagRoutes } from './bag.ts';
import { identifyBrowser } from './browser.ts';
import { privateByDefault } from './caching.ts';
import { checkoutRoutes } from './checkout.ts';
import { contactRoutes } from './contact.ts';
import type { ApiEnv } from './env.ts';
import { answerError } from './errors.ts';
import { feedRoutes } from './feed.ts';
import { sameOriginWrites } from './guards.ts';
import { healthRoutes } from './health.ts';
import { nothingHere } from './parse.ts';
import { productRoutes } from './products.ts';
import { quoteRoutes } from './quotes.ts';
import { reviewRoutes } from './reviews.ts';

const MAX_BODY_BYTES = 256 * 1024;

const MAX_PHOTO_BODY_BYTES = 4 * 1024 * 1024;

const app = new Hono<ApiEnv>().basePath('/api');

app.use(
  secureHeaders({ xFrameOptions: 'DENY', contentSecurityPolicy: { defaultSrc: ["'none'"] } }),
  privateByDefault,
  methodNotAllowed({
    app,
    onMethodNotAllowed(c, methods) {
      c.header('Allow', methods.join(', '));
      return answerError(new Refusal('method_not_allowed', `This address takes ${methods.join(', ')}.`), c);
    },
  }),
  sameOriginWrites,
  (c, next) =>
    bodyLimit({
      maxSize: c.req.path === '/api/admin/photos' ? MAX_PHOTO_BODY_BYTES : MAX_BODY_BYTES,
      onError: () => answerError(new Refusal('too_large', 'The request is too large.'), c),
    })(c, next),
  identifyBrowser,
);
app.onError(answerError);
app.notFound((c) => answerError(nothingHere(), c));

export const api = app
  .route('/', productRoutes)
  .route('/', feedRoutes)
  .route('/', bagRoutes)
  .route('/', checkoutRoutes)
  .route('/', accountRoutes)
  .route('/', quoteRoutes)
  .route('/', reviewRoutes)
  .route('/', contactRoutes)
  .route('/', healthRoutes)
  .route('/admin', adminRoutes);

export type Api = typeof api;
