import { frontAndBack, largestUrl } from '../../domain/catalogue/picture.ts';
import { escapeMarkup } from '../../domain/markup.ts';
import { merchantItemsOf, type MerchantItem } from '../../catalogue/merchant-items.ts';
import { AGE_GROUPS, GENDERS } from '../../domain/catalogue/audience.ts';
import type { StockedProduct } from '../../domain/catalogue/product.ts';
import { ONE_SIZE } from '../../domain/catalogue/sizes.ts';
import { toDecimal, type Cents } from '../../domain/money.ts';
import type { Settings } from '../../domain/settings.schema.ts';

const MAX_TITLE = 150;
const MAX_DESCRIPTION = 5000;
const MAX_SHIPPING = 100;

/** XML elements by tag name. An element without a value is left out of the feed. */
interface Elements {
  [name: string]: string | Elements | Elements[] | null | undefined;
}

/** Which service the product feed is written for. TikTok's catalogue accepts the 'meta' form too. */
export type FeedForm = 'google' | 'meta';

/**
 * Google Merchant Center's RSS feed, with an item for each variant. A variant without a picture is left out,
 * because Google refuses such items.
 */
export function merchantFeed(
  site: URL,
  settings: Settings,
  products: readonly StockedProduct[],
  form: FeedForm = 'google',
): string {
  const items = products.flatMap((product) =>
    merchantItemsOf(site, product, settings.shipping.rates)
      .filter(({ images }) => images.length > 0)
      .map((item) =>
        toXml({
          item: {
            ...elementsOf(product, item, settings.name),
            ...(form === 'meta' && metaElementsOf(site, product, item)),
          },
        }),
      ),
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>',
    toXml({ title: settings.name, link: site.href, description: settings.tagline }),
    ...items,
    '</channel></rss>',
  ].join('\n');
}

function elementsOf(product: StockedProduct, item: MerchantItem, brand: string): Elements {
  return {
    'g:id': item.sku,
    'g:item_group_id': product.variants.length > 1 ? String(product.id) : null,
    'g:title': item.title.slice(0, MAX_TITLE),
    'g:description': (product.description || product.name).slice(0, MAX_DESCRIPTION),
    'g:link': item.url,
    'g:image_link': item.images[0],
    'g:additional_image_link': item.images[1],
    'g:availability': item.inStock ? 'in_stock' : 'out_of_stock',
    ...(item.inStock &&
      product.shipsOn && {
        'g:availability': 'preorder',
        'g:availability_date': `${product.shipsOn}T12:00Z`,
      }),
    'g:price': amount(item.price),
    'g:sale_price': item.salePrice === null ? null : amount(item.salePrice),
    'g:shipping': item.shipping
      .flatMap(({ rate, cost }) =>
        rate.countries.map((country) => ({
          'g:country': country,
          'g:service': item.shipping.length > 1 ? rate.name : null,
          'g:price': amount(cost),
        })),
      )
      .slice(0, MAX_SHIPPING),
    'g:brand': brand,
    'g:product_type': product.category,
    'g:color': item.color,
    'g:size': item.size ?? ONE_SIZE,
    // Google requires the next four fields for apparel.
    'g:condition': 'new',
    'g:gender': product.gender ?? GENDERS[0],
    'g:age_group': product.ageGroup ?? AGE_GROUPS[0],
    'g:identifier_exists': 'no',
  };
}

/**
 * The elements that differ in Meta's feed. Meta takes no WebP pictures, and spells availability with spaces. A
 * pre-order counts as in stock there.
 */
function metaElementsOf(site: URL, { pictures }: StockedProduct, { color, inStock }: MerchantItem): Elements {
  const { front, back } = frontAndBack(pictures, color);
  const asJpeg = (source: string | null): string | null => source && new URL(largestUrl(source), site).href;
  return {
    'g:image_link': asJpeg(front),
    'g:additional_image_link': asJpeg(back),
    'g:availability': inStock ? 'in stock' : 'out of stock',
    'g:availability_date': null,
    'g:identifier_exists': null,
  };
}

function amount(cents: Cents): string {
  return `${toDecimal(cents)} USD`;
}

function toXml(elements: Elements): string {
  return Object.entries(elements)
    .map(([name, value]) => {
      if (!value) return '';
      if (Array.isArray(value)) return value.map((each) => toXml({ [name]: each })).join('');
      return `<${name}>${typeof value === 'string' ? escapeMarkup(value) : toXml(value)}</${name}>`;
    })
    .join('');
}
