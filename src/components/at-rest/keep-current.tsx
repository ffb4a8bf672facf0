import type { ReactNode } from 'react';
import { $paintedState, $liveState, productsShown } from '../../client/live.ts';
import { choiceOf, optionsIn } from '../../domain/catalogue/choice.ts';
import type { Card } from '../../domain/catalogue/listing.ts';
import { INITIAL_LIVE_STATE, withLiveState, type LiveState } from '../../domain/catalogue/live.ts';
import { CardView } from '../catalogue/product/CardView.tsx';
import { ProductView, type ProductProps } from '../catalogue/product/ProductView.tsx';
import { AS_IS, paint } from './paint.ts';
import { wakeOnce, watchReviews } from './waking.ts';

// Keeps stock, prices and countdowns current in islands that React has not hydrated yet, by redrawing
// ("painting") their product elements directly.

type IslandProps = Partial<ProductProps> & { products?: Card[] };

const propsByIsland = new WeakMap<Element, IslandProps>();

/** The product elements that are waiting to be redrawn, each mapped to the island that contains it. */
const unpainted = new Map<HTMLElement, Element>();
const SLICE_MS = 4;
/** The fields that the shopper changed while a redraw was still under way. */
const touched = new Set<HTMLInputElement>();

export function keepCurrent(): void {
  addEventListener('input', ({ target }) => unpainted.size > 0 && touched.add(target as HTMLInputElement));
  addEventListener('hydrating', paintRemaining);
  $liveState.subscribe((liveState, before = INITIAL_LIVE_STATE) => {
    const islands = [...document.querySelectorAll('astro-island[ssr]')].filter(
      (island) => productsShown(island).length > 0,
    );
    // Hand over to React if it is already loading, since the DOM must then hold still for hydration. Do so
    // too if a product is no longer sold (null), since that also changes the page around the product.
    const needsReact = isWaking() || Object.values(liveState.live).includes(null);
    if (needsReact) for (const island of islands) wakeOnce(island);
    else {
      for (const island of islands)
        for (const element of productsShown(island)) {
          // If only the time has changed, skip product cards without a countdown. `.product` is a product's
          // own page.
          const isSame =
            liveState.live === before.live && !element.matches('.product, :has([data-countdown])');
          if (!isSame) unpainted.set(element, island);
        }
      $paintedState.set(liveState);
      setTimeout(paintSome);
    }
    if (liveState.live !== before.live) watchReviews(liveState);
  });
}

function isWaking(): boolean {
  return 'waking' in document.documentElement.dataset;
}

/**
 * Redraws waiting products for a few milliseconds per task, so that a long list never delays a tap. Stops
 * once an island starts loading, because responding to the shopper comes first.
 */
function paintSome(): void {
  if (isWaking()) return;
  paintUntil(performance.now() + SLICE_MS);
  if (unpainted.size > 0) setTimeout(paintSome);
}

/**
 * Redraws all waiting products just before hydration, so that the DOM matches React's first render. Then
 * restores any size or colour that the shopper picked in the meantime.
 */
function paintRemaining(): void {
  if (unpainted.size === 0) return;
  const picks = [...touched].map((field) => ({ field, value: field.value, checked: field.checked }));
  paintUntil(Infinity);
  for (const { field, ...pick } of picks) Object.assign(field, pick);
}

function paintUntil(deadline: number): void {
  for (const [element, island] of unpainted) {
    if (performance.now() > deadline) return;
    unpainted.delete(element);
    paint(element, viewOf(element, propsOf(island), $paintedState.get()));
    document.documentElement.toggleAttribute('data-painted', true);
  }
}

function viewOf(element: HTMLElement, props: IslandProps, liveState: LiveState): ReactNode {
  const { product: main, products = [], hasSizeGuide = false, timeZone = '' } = props;
  const built = products.find(({ id }) => String(id) === element.dataset.product);
  const { now } = liveState;
  if (main) {
    const product = withLiveState(main, liveState);
    const choice = choiceOf(product.variants, { asked: optionsIn(liveState.query) });
    return (
      <ProductView {...{ product, choice, now, hasSizeGuide, timeZone }} waitlist={AS_IS}>
        {AS_IS}
      </ProductView>
    );
  }
  if (!built) return null;
  const product = withLiveState(built, liveState);
  const eager = element.querySelector('[loading=eager]') !== null;
  return <CardView product={product} choice={choiceOf(product.variants)} now={now} eager={eager} />;
}

function propsOf(island: Element): IslandProps {
  const props = propsByIsland.get(island) ?? decodeProps(JSON.parse(island.getAttribute('props') ?? '{}'));
  propsByIsland.set(island, props);
  return props;
}

/**
 * Decodes an island's `props` attribute, where Astro writes each value as a `[type, value]` pair. The type is
 * ignored, because these props are all plain JSON.
 */
function decodeProps(pairs: object): object {
  // Changing the object in place is several times faster than a `JSON.parse` reviver.
  for (const [key, [, value]] of Object.entries(pairs))
    Reflect.set(pairs, key, value && typeof value === 'object' ? decodeProps(value) : value);
  return pairs;
}
