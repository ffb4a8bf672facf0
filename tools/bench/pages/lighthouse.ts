import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { z } from 'zod';
import { serve } from '../../sandbox/loopback.ts';
import { kilobytes, median, range, repeat, type Result } from '../benchmark.ts';
import { launch } from './browser.ts';

const RUNS = 5;
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

const reportSchema = z.object({
  audits: z.record(z.string(), z.object({ numericValue: z.number().optional() })),
  categories: z.record(z.string(), z.object({ score: z.number().nullable() })),
  environment: z.object({ benchmarkIndex: z.number() }),
});

/**
 * Runs Lighthouse once, in the Chromium that listens on `port`. `npm run bench` puts `lighthouse` on the
 * PATH.
 */
async function lighthouse(url: string, port: number): Promise<z.infer<typeof reportSchema>> {
  const args = [
    url,
    `--port=${port}`,
    `--only-categories=${CATEGORIES}`,
    '--output=json',
    '--quiet',
    '--no-enable-error-reporting',
  ];
  const { stdout } = await promisify(execFile)('lighthouse', args, { maxBuffer: Infinity });
  return reportSchema.parse(JSON.parse(stdout));
}

/** The median figures of several Lighthouse runs with its default mobile settings. `flags` go to Chromium. */
export async function audit(url: string, flags: string[]): Promise<Result['figures']> {
  const { port, close } = await serve(() => new Response());
  await close();
  await using cleanup = new AsyncDisposableStack();
  cleanup.use(await launch([...flags, `--remote-debugging-port=${port}`]));
  const reports = await repeat(RUNS, () => lighthouse(url, port));

  const values = (id: string): number[] => reports.map(({ audits }) => audits[id]?.numericValue ?? NaN);
  const score = (id: string): number =>
    median(reports.map(({ categories }) => Math.round((categories[id]?.score ?? NaN) * 100)));
  return {
    'whole page': kilobytes(median(values('total-byte-weight'))),
    LCP: range(values('largest-contentful-paint')),
    'blocking time': range(values('total-blocking-time')),
    'layout shift, at worst': Number(Math.max(...values('cumulative-layout-shift')).toFixed(4)),
    scores: CATEGORIES.map((id) => `${id} ${score(id)}`).join(', '),
    "Lighthouse's index of CPU speed": Math.round(
      median(reports.map(({ environment }) => environment.benchmarkIndex)),
    ),
  };
}
