import { Hono } from 'hono';
import { z } from 'zod';
import { exportReport, REPORT_TABLES } from '../../reports/report-files.ts';
import { readReport } from '../../reports/report.ts';
import { readSources } from '../../reports/sources.ts';
import { query } from '../http/parse.ts';
import { spreadsheet } from '../http/spreadsheet.ts';
import type { AdminEnv } from './access.ts';

const day = z.iso.date('must be a day of the calendar, written like 2026-03-01');

const range = z.object({ from: day, to: day }).refine(({ from, to }) => from <= to, {
  path: ['to'],
  error: 'must not be before the first day',
  when: ({ issues }) => issues.length === 0,
});

export const reportRoutes = new Hono<AdminEnv>()
  .get('/report', query(range.safeExtend({ with: z.literal('sources').optional() })), async (c) => {
    const { with: extra, ...days } = c.req.valid('query');
    const [report, sources] = await Promise.all([
      readReport(c.env.shop, days),
      extra && readSources(c.env.shop, days),
    ]);
    return c.json({ ...report, sources });
  })
  .get('/report.csv', query(range.safeExtend({ of: z.enum(REPORT_TABLES).default('days') })), async (c) => {
    const { of: table, ...days } = c.req.valid('query');
    return spreadsheet(c, await exportReport(c.env.shop, days, table));
  });
