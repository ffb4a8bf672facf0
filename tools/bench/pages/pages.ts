import { LOOPBACK_ONLY } from '../../chromium.ts';
import { kilobytes, type Options, type Result } from '../benchmark.ts';
import { launch, onPhone } from './browser.ts';
import { audit } from './lighthouse.ts';
import { copyProject, startSite } from './site.ts';
import { PAGES, scriptWithBagOpen, weighAtRest } from './weights.ts';

/** What each kind of page weighs, and how it loads on a phone. */
export async function* pages({ peer }: Options): AsyncIterable<Result> {
  using copy = copyProject();
  await using site = await startSite(copy);
  for (const [name, path] of Object.entries(PAGES)) yield await measure(name, site.url + path, 'ours');
  if (peer) yield await measure(peer, peer, 'peer');
}

async function measure(name: string, url: string, whose: 'ours' | 'peer'): Promise<Result> {
  const flags = whose === 'ours' ? LOOPBACK_ONLY : [];
  await using browser = await launch(flags);
  const { html, script } = await onPhone(browser, 1, (page) => weighAtRest(page, url));
  const withBag = whose === 'ours' && (await onPhone(browser, 1, (page) => scriptWithBagOpen(page, url)));
  return {
    title: `Page: ${name}`,
    figures: {
      'HTML as sent': kilobytes(html),
      'script run at rest': kilobytes(script),
      ...(withBag && { 'script run with the bag open': kilobytes(withBag) }),
      ...(await audit(url, flags)),
    },
    faults: [],
  };
}
