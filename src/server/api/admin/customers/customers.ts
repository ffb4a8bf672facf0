import { Hono } from 'hono';
import { z } from 'zod';
import { CUSTOMER_SORTS } from '../../../../domain/customer-records/customer-list.ts';
import { IMPORT_LIMITS, MAX_LENGTHS } from '../../../../domain/imports/limits.ts';
import { requiredLine } from '../../../../domain/text.schema.ts';
import {
  editCustomer,
  eraseCustomer,
  exportCustomerData,
  exportCustomers,
  readCustomerList,
  readCustomerPage,
} from '../../../admin/customers.ts';
import { body, digits, parsePathHash, query, was } from '../../http/parse.ts';
import { spreadsheet } from '../../http/spreadsheet.ts';
import { requireOwner, type AdminEnv } from '../access.ts';

/**
 * The query parameter that asks a route for a file instead of its usual JSON. The file comes from a separate
 * handler, so that Hono's typed client infers the route's response type from the JSON handler alone.
 */
const download = z.stringbool().default(false);

const listQuery = z.object({
  search: z.string().max(200).default(''),
  sort: z.enum(CUSTOMER_SORTS).default('last-order'),
  cursor: digits.optional(),
  download,
});

const change = z.object({
  tags: z
    .array(requiredLine(MAX_LENGTHS.tag))
    .max(2 * IMPORT_LIMITS.tags)
    .optional(),
  note: z
    .string()
    .max(4 * MAX_LENGTHS.note)
    .optional(),
  was,
  erase: z.literal(true).optional(),
});

export const customerRoutes = new Hono<AdminEnv>()
  .get(
    '/customers',
    query(listQuery),
    async (c, next) => {
      if (!c.req.valid('query').download) return next();
      requireOwner(c);
      return spreadsheet(c, await exportCustomers(c.env.shop, c.req.valid('query')));
    },
    async (c) => c.json(await readCustomerList(c.env.shop, c.req.valid('query'))),
  )
  .get(
    '/customers/:id',
    query(z.object({ download })),
    async (c, next) =>
      c.req.valid('query').download
        ? Response.json(await exportCustomerData(c.env.shop, parsePathHash(c.req.param('id'))))
        : next(),
    async (c) => c.json(await readCustomerPage(c.env.shop, parsePathHash(c.req.param('id')))),
  )
  .patch('/customers/:id', body(change), async (c) => {
    const id = parsePathHash(c.req.param('id'));
    const { erase, ...edit } = c.req.valid('json');
    if (erase) requireOwner(c);
    await (erase ? eraseCustomer(c.env.shop, id) : editCustomer(c.env.shop, id, edit));
    return c.json({});
  });
