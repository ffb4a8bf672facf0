import { $painted, $scene, productsShown } from '../../client/live.ts';
import { choiceOf, optionsIn } from '../../domain/catalogue/choice.ts';
import type { Card } from '../../domain/catalogue/listing.ts';
import { AS_BUILT, asSeen, type Scene } from '../../domain/catalogue/live.ts';
import { CardView } from '../catalogue/product/CardView.tsx';
import { ProductView, type ProductProps } from '../catalogue/product/ProductView.tsx';
import { AS_IS, paint } from './paint.ts';

// Stock, prices and countdowns stay current on a page whose islands are still asleep.

type IslandProps = Partial<ProductProps> & { products?: Card[] };

const propsByIsland = new WeakMap<Element, IslandProps>();

export function keepCurrent(): void {
  $scene.listen((scene, before = AS_BUILT) => {
    const islands = [...document.querySelectorAll('astro-island[ssr]')].filter(
      (island) => productsShown(island).length > 0,
    );
    // Once React is on its way, what is painted must stay as it is. A product that has gone changes the page around it too.
    const needsReact =
      'waking' in document.documentElement.dataset || Object.values(scene.live).includes(null);
    if (needsReact) for (const island of islands) wake(island);
    else {
      for (const island of islands) repaint(island, scene, before);
      $painted.set(scene);
    }
    if (scene.live !== before.live) watchReviews(scene);
  });
}

function repaint(island: Element, scene: Scene, before: Scene): void {
  const { product: main, products = [], hasSizeGuide = false, timeZone = '' } = propsOf(island);
  const { now } = scene;

  for (const element of productsShown(island)) {
    const card = products.find(({ id }) => String(id) === element.dataset.product);
    if (main) {
      const product = asSeen(main, scene);
      const choice = choiceOf(product.variants, { asked: optionsIn(scene.query) });
      paint(
        element,
        <ProductView {...{ product, choice, now, hasSizeGuide, timeZone }} waitlist={AS_IS}>
          {AS_IS}
        </ProductView>,
      );
    } else if (card && (scene.live !== before.live || element.querySelector('[data-countdown]'))) {
      const product = asSeen(card, scene);
      const eager = element.querySelector('[loading=eager]') !== null;
      paint(
        element,
        <CardView product={product} choice={choiceOf(product.variants)} now={now} eager={eager} />,
      );
    }
  }
}

function propsOf(island: Element): IslandProps {
  // Astro writes each value as a pair, whose first part says what kind it is. These are all plain JSON.
  const unpair = (_: string, value: unknown): unknown =>
    Array.isArray(value) && typeof value[0] === 'number' ? value[1] : value;
  const props: IslandProps =
    propsByIsland.get(island) ?? JSON.parse(island.getAttribute('props') ?? '{}', unpair);
  propsByIsland.set(island, props);
  return props;
}

/** Reviews that have come since the build are fetched when the shopper nears them. */
function watchReviews({ live }: Scene): void {
  const reviews = document.querySelector<HTMLElement>('astro-island[ssr] > [data-reviews]');
  const rating = live[Number(productsShown()[0]?.dataset.product)]?.rating;
  if (!reviews || !rating || String(rating.totalReviews) === reviews.dataset.reviews) return;
  new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && wake(reviews),
  ).observe(reviews);
}

function wake(within: Element): void {
  within.dispatchEvent(new Event('wake', { bubbles: true }));
}
