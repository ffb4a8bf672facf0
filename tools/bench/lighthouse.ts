import lighthouse from 'lighthouse';
import { freePort } from '../sandbox/scratch.ts';
import { kilobytes, median, range, repeat, type Result } from './benchmark.ts';
import { launch } from './browser.ts';

const RUNS = 5;
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

/** The medians of Lighthouse's default mobile run. `flags` are Chromium's. */
export async function audit(url: string, flags: string[]): Promise<Result['figures']> {
  const port = await freePort();
  await using cleanup = new AsyncDisposableStack();
  cleanup.use(await launch([...flags, `--remote-debugging-port=${port}`]));
  const reports = await repeat(RUNS, async () => {
    const report = (await lighthouse(url, { port, onlyCategories: CATEGORIES }))?.lhr;
    if (!report || report.runtimeError)
      throw new Error(`Lighthouse failed on ${url}: ${report?.runtimeError?.message}`);
    return report;
  });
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
