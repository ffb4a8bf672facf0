import type { MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { plainComplaint } from '../../../domain/complaints.schema.ts';
import { invalid, Refusal } from '../../../domain/refusal.ts';
import type { ApiEnv } from './env.ts';

type Parser<Target extends string, Schema extends z.ZodType> = MiddlewareHandler<
  ApiEnv,
  string,
  { in: Record<Target, z.input<Schema>>; out: Record<Target, z.output<Schema> & object> }
>;

/** Checks the JSON body, for the handler to take from `c.req.valid('json')`. */
export function body<Schema extends z.ZodType<object>>(schema: Schema): Parser<'json', Schema> {
  return async (c, next) => {
    c.req.addValidatedData('json', parse(schema, parseJson(await c.req.text())));
    await next();
  };
}

/** Checks the query string, for the handler to take from `c.req.valid('query')`. */
export function query<Schema extends z.ZodType<object>>(schema: Schema): Parser<'query', Schema> {
  return async (c, next) => {
    c.req.addValidatedData('query', parse(schema, c.req.query()));
    await next();
  };
}

/** An id in a path. Anything but plain digits names nothing. */
export function idIn(segment: string): number {
  if (!/^[1-9]\d{0,14}$/.test(segment)) throw nothingHere();
  return Number(segment);
}

/** An id in a path that is not a number. Dots are out, which `netlify dev` adds when it retries a 404. */
export function nameIn(segment: string): string {
  if (!/^[\w-]{1,100}$/.test(segment)) throw nothingHere();
  return segment;
}

export function nothingHere(): Refusal {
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

function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input, { error: plainComplaint });
  if (result.success) return result.data;
  throw invalid(
    result.error.issues
      .slice(0, 10)
      .map(({ path, message }) => [z.core.toDotPath(path).slice(0, 100) || 'body', message]),
  );
}

/** Made by the sender, so that a change which is sent again, after a double press or a lost reply, is made once. */
export const changeId = z.string().regex(/^[\w-]{8,64}$/, 'must be 8 to 64 letters, digits or dashes');

/** A whole number in a query. */
export const digits = z
  .string()
  .regex(/^\d{1,12}$/, 'must be a whole number')
  .transform(Number);
