import shop from '../../../content/shop.json' with { type: 'json' };

export const BRAND = {
  name: shop.name,
  monogram: shop.monogram,
  tagline: shop.tagline,
  since: `Since ${shop.since}`,
};
