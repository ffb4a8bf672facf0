import type {
  MerchantReturnPolicy,
  Offer,
  OfferShippingDetails,
  Product,
  ProductGroup,
  QuantitativeValue,
  Thing,
  UnitPriceSpecification,
} from 'schema-dts';
import { pricePaid, type Priced } from '../domain/catalogue/prices.ts';
import { isReduced, writtenPrices } from '../domain/catalogue/product-entry.ts';
import { colorsOf, productPath, sizesOf, type StockedProduct } from '../domain/catalogue/product.ts';
import { toDecimal, type Cents } from '../domain/money.ts';
import { countriesServed } from '../domain/pricing/rates.ts';
import { ratingOf, REVIEWS_PER_PAGE, type Review } from '../domain/reviews/review.ts';
import { BRAND_PATHS } from '../domain/showcase/brand.ts';
import { merchantItemsOf, type MerchantItem } from './merchant-items.ts';
import { settings } from './settings.ts';

const COUNTRIES = oneOrMore(countriesServed(settings.shipping.rates));
const CURRENCY = 'USD';

const NO_RETURNS: MerchantReturnPolicy = {
  '@type': 'MerchantReturnPolicy',
  applicableCountry: COUNTRIES,
  returnPolicyCategory: 'https://schema.org/MerchantReturnNotPermitted',
};

export function shopData(site: URL): Thing[] {
  const { name, tagline, since, contact, social } = settings;
  const url = new URL('/', site).href;
  const id = `${url}#organization`;
  return [
    {
      '@type': 'Organization',
      '@id': id,
      name,
      url,
      slogan: tagline,
      foundingDate: String(since),
      logo: new URL(settings.logo ? BRAND_PATHS.plate : '/favicon.svg', site).href,
      email: contact.email,
      telephone: contact.phone ?? undefined,
      sameAs: Object.values(social),
      hasMerchantReturnPolicy: returnPolicy(site),
    },
    { '@type': 'WebSite', name, url, publisher: { '@id': id } },
  ];
}

/** A BreadcrumbList that starts at Home and continues with `trail`. */
export function breadcrumbs(site: URL, trail: { name: string; path: string }[]): Thing {
  return {
    '@type': 'BreadcrumbList',
    itemListElement: [{ name: 'Home', path: '/' }, ...trail].map(({ name, path }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name,
      item: new URL(path, site).href,
    })),
  };
}

export function productData(site: URL, product: StockedProduct, reviews: Review[]): Thing {
  const { id, name, description, category, fabric, variants } = product;
  const items = merchantItemsOf(site, product, settings.shipping.rates);
  return {
    '@type': 'ProductGroup',
    productGroupID: String(id),
    name,
    description: description || undefined,
    category,
    material: fabric,
    url: new URL(productPath(id), site).href,
    image: items[0]?.images[0],
    brand: { '@type': 'Brand', name: settings.name },
    variesBy: [
      ...(sizesOf(variants).length > 0 ? ['https://schema.org/size'] : []),
      ...(colorsOf(variants).length > 0 ? ['https://schema.org/color'] : []),
    ],
    hasVariant: items.map((item) => variantData(product, item)),
    ...(reviews.length > 0 && ratingData(reviews)),
  };
}

function returnPolicy(site: URL): MerchantReturnPolicy {
  return {
    '@type': 'MerchantReturnPolicy',
    applicableCountry: COUNTRIES,
    returnPolicyCategory: 'https://schema.org/MerchantReturnFiniteReturnWindow',
    merchantReturnDays: settings.returns.days,
    merchantReturnLink: new URL('/return-policy', site).href,
    returnMethod: 'https://schema.org/ReturnByMail',
    returnFees: 'https://schema.org/ReturnFeesCustomerResponsibility',
    itemDefectReturnFees: 'https://schema.org/FreeReturn',
    // Search engines read a bare number here as a percentage.
    restockingFee: settings.returns.restockingFeePercent,
  };
}

function variantData(product: StockedProduct, item: MerchantItem): Product {
  return {
    '@type': 'Product',
    sku: item.sku,
    name: item.title,
    size: item.size ?? undefined,
    color: item.color ?? undefined,
    image: item.images[0],
    offers: offerData(product, item),
  };
}

function offerData(product: StockedProduct, item: MerchantItem): Offer {
  const { url, inStock, shipping, salePrice } = item;
  const written = writtenPrices(product.entry, item.sku);
  const sale = isReduced(written) ? product.sale : null;
  const priceSpecification = otherPrice(item, sale && { ...sale, price: pricePaid(written) });
  return {
    '@type': 'Offer',
    url,
    price: toDecimal(pricePaid(item)),
    priceCurrency: CURRENCY,
    availabilityStarts: timeOf(product.opensAt) ?? (product.shipsOn && `${product.shipsOn}T12:00:00Z`),
    priceValidUntil: timeOf(salePrice === null ? sale?.from : sale?.until),
    availability: inStock
      ? `https://schema.org/${product.shipsOn ? 'PreOrder' : 'InStock'}`
      : 'https://schema.org/OutOfStock',
    itemCondition: 'https://schema.org/NewCondition',
    shippingDetails: oneOrMore(shipping.map(shippingData)),
    ...(product.finalSale && { hasMerchantReturnPolicy: NO_RETURNS }),
    ...(priceSpecification && { priceSpecification }),
  };
}

/**
 * An offer's second price. During a sale, this is the struck-through regular price. Before a sale, it is the
 * sale price with its dates, so that the markup stays true without a rebuild.
 */
function otherPrice(
  { price, salePrice }: Priced,
  sale: (StockedProduct['sale'] & { price: Cents }) | null,
): UnitPriceSpecification | undefined {
  const specification = { '@type': 'UnitPriceSpecification', priceCurrency: CURRENCY } as const;
  if (salePrice !== null)
    return { ...specification, priceType: 'https://schema.org/StrikethroughPrice', price: toDecimal(price) };
  if (!sale) return undefined;
  return {
    ...specification,
    price: toDecimal(sale.price),
    validFrom: timeOf(sale.from),
    validThrough: timeOf(sale.until),
  };
}

function timeOf(moment: number | null | undefined): string | undefined {
  return moment ? new Date(moment).toISOString() : undefined;
}

function oneOrMore<T>(all: T[]): T | T[] | undefined {
  return all.length > 1 ? all : all[0];
}

function shippingData({ rate, cost }: MerchantItem['shipping'][number]): OfferShippingDetails {
  const { handlingDays } = settings.shipping;
  // `rate.days` counts from ordering to delivery, so the handling days are subtracted to get the time in transit.
  const transit = Math.max(1, rate.days - handlingDays.max);
  return {
    '@type': 'OfferShippingDetails',
    shippingRate: { '@type': 'MonetaryAmount', value: toDecimal(cost), currency: CURRENCY },
    shippingDestination: oneOrMore(
      rate.countries.map((addressCountry) => ({ '@type': 'DefinedRegion', addressCountry })),
    ),
    deliveryTime: {
      '@type': 'ShippingDeliveryTime',
      handlingTime: days(handlingDays),
      transitTime: days({ min: transit, max: transit }),
    },
  };
}

function days({ min, max }: { min: number; max: number }): QuantitativeValue {
  return { '@type': 'QuantitativeValue', minValue: min, maxValue: max, unitCode: 'DAY' };
}

function ratingData(reviews: Review[]): Pick<ProductGroup, 'aggregateRating' | 'review'> {
  const { averageRating, totalReviews } = ratingOf(reviews);
  return {
    aggregateRating: { '@type': 'AggregateRating', ratingValue: averageRating, reviewCount: totalReviews },
    review: reviews.slice(0, REVIEWS_PER_PAGE).map(({ customerName, rating, title, comment, createdAt }) => ({
      '@type': 'Review',
      name: title || undefined,
      reviewBody: comment || undefined,
      datePublished: createdAt,
      author: { '@type': 'Person', name: customerName },
      reviewRating: { '@type': 'Rating', ratingValue: rating },
    })),
  };
}
