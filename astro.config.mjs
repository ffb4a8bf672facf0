import { hash } from 'node:crypto';
import react from '@astrojs/react';
import { defineConfig, fontProviders } from 'astro/config';
import { settings } from './src/catalogue/settings.ts';
import { fontFiles } from './src/catalogue/theme.ts';
import { SPECULATION_RULES } from './src/components/frame/speculation-rules.ts';
import { injectedRoutes } from './tools/build/injected-routes.ts';
import { islands } from './tools/build/islands.ts';
import { pictures } from './tools/build/pictures.ts';
import { sitemapOfIndexedPages } from './tools/build/sitemap.ts';

const STRIPE = 'https://js.stripe.com https://*.js.stripe.com';

const ARCHIVO = [
  ['text', '400 800', '100%'],
  ['headline', '800', '125%'],
  ['wide', '400 799', '125%'],
].map(([cut, weight, stretch]) => ({
  src: [`./src/styles/fonts/archivo-${cut}.woff2`],
  weight,
  stretch,
  style: 'normal',
}));
/** Astro reads each one's weight and style from the file. */
const ownFonts = fontFiles.map((file) => ({ src: [`./${file}`] }));

export default defineConfig({
  site: process.env.URL || settings.url,
  // Netlify serves about.html at /about, but would redirect /about to /about/ for about/index.html.
  trailingSlash: 'never',
  build: { format: 'file', inlineStylesheets: 'always' },
  devToolbar: { enabled: false },
  // For the pictures in written pages.
  image: { layout: 'constrained', breakpoints: [400, 720, 1200, 2000] },
  markdown: { syntaxHighlight: false },
  integrations: [react(), islands(), injectedRoutes(), pictures(), sitemapOfIndexedPages()],
  fonts: [
    {
      name: 'Shop',
      cssVariable: '--font-typeface',
      provider: fontProviders.local(),
      fallbacks: ['sans-serif'],
      options: { variants: ownFonts.length > 0 ? ownFonts : ARCHIVO },
    },
  ],
  security: {
    csp: {
      scriptDirective: {
        resources: ["'self'", ...STRIPE.split(' ')],
        hashes: [`sha256-${hash('sha256', SPECULATION_RULES, 'base64')}`],
      },
      directives: [
        "default-src 'self'",
        // An imported catalogue may keep its pictures on another host.
        "img-src 'self' https: data: blob:",
        "connect-src 'self' https://api.stripe.com",
        `frame-src ${STRIPE} https://hooks.stripe.com`,
        "base-uri 'none'",
        "form-action 'self'",
        "object-src 'none'",
      ],
    },
  },
});
