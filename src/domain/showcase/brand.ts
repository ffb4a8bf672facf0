/**
 * Where the build publishes the brand pictures that shop.json names. E-mails that have been sent link to
 * these paths, so they must not change.
 */
export const BRAND_PATHS = {
  logo: '/brand/logo.png',
  /** The logo on the theme's background colour, so that it is visible on a white e-mail or packing slip. */
  plate: '/brand/plate.png',
  favicon: '/brand/favicon.png',
  socialPicture: '/brand/social.jpg',
};
