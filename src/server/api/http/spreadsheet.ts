import type { Context } from 'hono';

export function spreadsheet(c: Context, csv: string): Response {
  return c.body(csv, 200, { 'Content-Type': 'text/csv; charset=utf-8' });
}
