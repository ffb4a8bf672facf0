/** Where the build publishes the files that shop.json names. Mail keeps these addresses for good. */
export const BRAND_PATHS = {
  logo: '/brand/logo.png',
  /** On the theme's ground, so that it shows on a mail's or a slip's white. */
  plate: '/brand/plate.png',
  favicon: '/brand/favicon.png',
  socialPicture: '/brand/social.jpg',
};
