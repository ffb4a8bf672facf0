import type { ReactNode } from 'react';
import { $paintedState, $liveState, productsShown } from '../../client/live.ts';
import { optionsIn } from '../../domain/catalogue/choice.ts';
import type { Card } from '../../domain/catalogue/listing.ts';
import { INITIAL_LIVE_STATE, withLiveState, type LiveState } from '../../domain/catalogue/live.ts';
import { CardView } from '../catalogue/product/CardView.tsx';
import { ProductView, type ProductProps } from '../catalogue/product/ProductView.tsx';
import { choiceFor } from '../catalogue/product/view-props.ts';
import { AS_IS, paint } from './paint.ts';
import { wakeOnce, watchReviews } from './waking.ts';

// Keeps stock, prices, countdowns and the selected size and colour current in islands (React components on a
// static page) that have not been hydrated yet. It redraws ("paints") their product elements directly,
// without loading React.

type IslandProps = Partial<ProductProps> & { products?: Card[] };

const propsByIsland = new WeakMap<Element, IslandProps>();

/** The product elements that are waiting to be redrawn, each mapped to the island that contains it. */
const unpainted = new Map<HTMLElement, Element>();
const SLICE_MS = 4;
/**
 * True once React has begun to hydrate an island with products. Painting then stops, since changing the DOM could cause a
 * hydration mismatch, and islands are hydrated to show later changes.
 */
let isHydrating = false;

export function keepCurrent(): void {
  // React's first render must match the DOM, so every waiting product is redrawn first.
  addEventListener('hydrating', () => {
    paintUntil(Infinity);
    isHydrating = true;
  });
  $liveState.subscribe((liveState, before = INITIAL_LIVE_STATE) => {
    const islands = [...document.querySelectorAll('astro-island[ssr]')].filter(
      (island) => productsShown(island).length > 0,
    );
    // A product that is no longer sold (null) changes the page around it too, which only React can draw.
    const needsReact = isHydrating || Object.values(liveState.live).includes(null);
    if (needsReact) for (const island of islands) wakeOnce(island);
    else {
      $paintedState.set(liveState);
      for (const island of islands)
        for (const element of productsShown(island)) {
          const id = Number(element.dataset.product);
          // Unless prices or stock have changed, only a countdown or the main view of a product's page
          // (`.product`) can need redrawing. A product that the shopper has just acted on is redrawn at once.
          const mayDiffer =
            liveState.live !== before.live || element.matches('.product, :has([data-countdown])');
          if (liveState.actions[id] !== before.actions[id]) paintProduct(element, island);
          else if (mayDiffer) unpainted.set(element, island);
        }
      setTimeout(paintSome);
    }
    if (liveState.live !== before.live) watchReviews(liveState);
  });
}

/** Redraws waiting products for a few milliseconds per task, so that a long list never delays a tap. */
function paintSome(): void {
  paintUntil(performance.now() + SLICE_MS);
  if (unpainted.size > 0) setTimeout(paintSome);
}

function paintUntil(deadline: number): void {
  for (const [element, island] of unpainted) {
    if (performance.now() > deadline) return;
    paintProduct(element, island);
  }
}

function paintProduct(element: HTMLElement, island: Element): void {
  unpainted.delete(element);
  paint(element, viewOf(element, propsOf(island), $paintedState.get()));
  document.documentElement.toggleAttribute('data-painted', true);
}

function viewOf(element: HTMLElement, props: IslandProps, liveState: LiveState): ReactNode {
  const { product: main, products = [], hasSizeGuide = false, timeZone = '' } = props;
  const built = products.find(({ id }) => String(id) === element.dataset.product);
  const { now, actions } = liveState;
  if (main) {
    const product = withLiveState(main, liveState);
    const choice = choiceFor(product, optionsIn(liveState.query), actions[main.id]);
    return (
      <ProductView {...{ product, choice, now, hasSizeGuide, timeZone }} waitlist={AS_IS}>
        {AS_IS}
      </ProductView>
    );
  }
  if (!built) return null;
  const product = withLiveState(built, liveState);
  const eager = element.querySelector('[loading=eager]') !== null;
  return (
    <CardView product={product} choice={choiceFor(product, {}, actions[built.id])} now={now} eager={eager} />
  );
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
