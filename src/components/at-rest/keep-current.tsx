import type { ReactNode } from 'react';
import { $painted, $scene, productsShown } from '../../client/live.ts';
import { choiceOf, optionsIn } from '../../domain/catalogue/choice.ts';
import type { Card } from '../../domain/catalogue/listing.ts';
import { AS_BUILT, asSeen, type Scene } from '../../domain/catalogue/live.ts';
import { CardView } from '../catalogue/product/CardView.tsx';
import { ProductView, type ProductProps } from '../catalogue/product/ProductView.tsx';
import { AS_IS, paint } from './paint.ts';
import { wakeOnce, watchReviews } from './waking.ts';

// Stock, prices and countdowns stay current on a page whose islands are still asleep.

type IslandProps = Partial<ProductProps> & { products?: Card[] };

const propsByIsland = new WeakMap<Element, IslandProps>();

/** Products whose turn is to come, each with its island. */
const unpainted = new Map<HTMLElement, Element>();
const SLICE_MS = 4;
const touched = new Set<HTMLInputElement>();

export function keepCurrent(): void {
  addEventListener('input', ({ target }) => unpainted.size > 0 && touched.add(target as HTMLInputElement));
  addEventListener('hydrating', paintRest);
  $scene.subscribe((scene, before = AS_BUILT) => {
    const islands = [...document.querySelectorAll('astro-island[ssr]')].filter(
      (island) => productsShown(island).length > 0,
    );
    // Once React is on its way, what is painted must stay as it is. A product that has gone changes the page around it too.
    const needsReact = isWaking() || Object.values(scene.live).includes(null);
    if (needsReact) for (const island of islands) wakeOnce(island);
    else {
      for (const island of islands)
        for (const element of productsShown(island)) {
          // A tick of the clock changes only countdowns.
          const isSame = scene.live === before.live && !element.matches('.product, :has([data-countdown])');
          if (!isSame) unpainted.set(element, island);
        }
      $painted.set(scene);
      setTimeout(paintSome);
    }
    if (scene.live !== before.live) watchReviews(scene);
  });
}

function isWaking(): boolean {
  return 'waking' in document.documentElement.dataset;
}

/** A few at a time, so that no tap waits for a whole catalogue. None once the shopper has acted: their answer comes first. */
function paintSome(): void {
  if (isWaking()) return;
  paintUntil(performance.now() + SLICE_MS);
  if (unpainted.size > 0) setTimeout(paintSome);
}

/** React must find the whole scene painted, and whatever was picked meanwhile still picked. */
function paintRest(): void {
  if (unpainted.size === 0) return;
  const picks = [...touched].map((field) => ({ field, value: field.value, checked: field.checked }));
  paintUntil(Infinity);
  for (const { field, ...pick } of picks) Object.assign(field, pick);
}

function paintUntil(deadline: number): void {
  for (const [element, island] of unpainted) {
    if (performance.now() > deadline) return;
    unpainted.delete(element);
    paint(element, viewOf(element, propsOf(island), $painted.get()));
    document.documentElement.toggleAttribute('data-painted', true);
  }
}

function viewOf(element: HTMLElement, props: IslandProps, scene: Scene): ReactNode {
  const { product: main, products = [], hasSizeGuide = false, timeZone = '' } = props;
  const built = products.find(({ id }) => String(id) === element.dataset.product);
  const { now } = scene;
  if (main) {
    const product = asSeen(main, scene);
    const choice = choiceOf(product.variants, { asked: optionsIn(scene.query) });
    return (
      <ProductView {...{ product, choice, now, hasSizeGuide, timeZone }} waitlist={AS_IS}>
        {AS_IS}
      </ProductView>
    );
  }
  if (!built) return null;
  const product = asSeen(built, scene);
  const eager = element.querySelector('[loading=eager]') !== null;
  return <CardView product={product} choice={choiceOf(product.variants)} now={now} eager={eager} />;
}

function propsOf(island: Element): IslandProps {
  const props = propsByIsland.get(island) ?? unpaired(JSON.parse(island.getAttribute('props') ?? '{}'));
  propsByIsland.set(island, props);
  return props;
}

/** Astro writes each value as a pair, whose first part says what kind it is. These are all plain JSON. */
function unpaired(pairs: object): object {
  // In place, which is several times quicker than a reviver.
  for (const [key, [, value]] of Object.entries(pairs))
    Reflect.set(pairs, key, value && typeof value === 'object' ? unpaired(value) : value);
  return pairs;
}
