import type { Context, MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { parse } from '../../../domain/parse.schema.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { ID_PATTERN } from '../../platform/ids.ts';
import type { ApiEnv } from './env.ts';

/** The input that Hono's typed client asks for. A query whose parameters are all optional can be left out. */
type Sent<Target extends string, Input> = [Target, object] extends ['query', Input]
  ? Partial<Record<Target, Input>>
  : Record<Target, Input>;

type Parser<Target extends string, Schema extends z.ZodType> = MiddlewareHandler<
  ApiEnv,
  string,
  { in: Sent<Target, z.input<Schema>>; out: Record<Target, z.output<Schema> & object> }
>;

// `body` and `query` attach their schema to the middleware that they return, so that tests can find every
// route's fields by walking the app's route list.

/** Checks the JSON body, for the handler to take from `c.req.valid('json')`. */
export function body<Schema extends z.ZodType<object>>(schema: Schema): Parser<'json', Schema> {
  const parser: Parser<'json', Schema> = async (c, next) => {
    c.req.addValidatedData('json', parse(schema, parseJson(await c.req.text())));
    await next();
  };
  return Object.assign(parser, { bodySchema: schema });
}

/** Checks the query string, for the handler to take from `c.req.valid('query')`. */
export function query<Schema extends z.ZodType<object>>(schema: Schema): Parser<'query', Schema> {
  const parser: Parser<'query', Schema> = async (c, next) => {
    c.req.addValidatedData('query', parse(schema, c.req.query()));
    await next();
  };
  return Object.assign(parser, { querySchema: schema });
}

/** Parses a numeric id from a URL path segment. Anything but a plain positive integer is a 404. */
export function parsePathId(segment: string): number {
  if (!/^[1-9]\d{0,14}$/.test(segment)) throw notFound();
  return Number(segment);
}

/** The `:serial` in the path of an order or a quote. */
export function serialOf(c: Context): number {
  return parsePathId(c.req.param('serial') ?? '');
}

/**
 * Checks a text id in a URL path segment, and answers 404 if it is malformed. Dots are not allowed, because
 * `netlify dev` retries a 404 with a file extension added.
 */
export function parsePathName(segment: string): string {
  if (!/^[\w-]{1,100}$/.test(segment)) throw notFound();
  return segment;
}

/** Checks the id of a customer or a gift card in a URL path segment, and answers 404 if it is malformed. */
export function parsePathHash(segment: string): string {
  if (!ID_PATTERN.test(segment)) throw notFound();
  return segment;
}

export function notFound(): Refusal {
  return new Refusal('not_found', 'There is nothing at this address.');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text, (key, value: unknown) => {
      if (key === '__proto__') throw new SyntaxError();
      return value;
    });
  } catch {
    throw new Refusal('invalid_request', 'The request body must be valid JSON, without "__proto__" keys.');
  }
}

/**
 * An id that the caller generates, so that a change sent again after a double click or a lost response is
 * applied only once.
 */
export const idempotencyKey = z.string().regex(/^[\w-]{8,64}$/, 'must be 8 to 64 letters, digits or dashes');

/** A whole number in a query string. */
export const digits = z
  .string()
  .regex(/^\d{1,12}$/, 'must be a whole number')
  .transform(Number);

/**
 * The schema of a request's `was` field: the value that the user saw before editing. The save is refused if
 * the stored value has changed since.
 */
export const was = z.json().optional();

/**
 * The schema of a request's `arrival` field: the query string (`utm_source` and so on) of the link that last
 * brought the shopper to the site, with the referring host added as `referrer`.
 */
export const arrival = z.string().max(1000).optional();
