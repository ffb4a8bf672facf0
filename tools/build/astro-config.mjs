import { hash } from 'node:crypto';
import react from '@astrojs/react';
import { defineConfig } from 'astro/config';
import { settings } from '../../src/catalogue/settings.ts';
import { SPECULATION_RULES } from '../../src/components/frame/speculation-rules.ts';
import { connectedNetworks } from '../../src/domain/traffic/pixel-pages.ts';
import { injectedRoutes } from './injected-routes.ts';
import { islands } from './islands.ts';
import { leanPages } from './lean-pages.ts';
import { pagePolicies } from './page-policies.ts';
import { pictures } from './pictures.ts';
import { sitemapOfIndexedPages } from './sitemap.ts';
import { typeface } from './typeface.ts';

const STRIPE = 'https://js.stripe.com https://*.js.stripe.com';
const LINK = 'https://link.com https://*.link.com';

export default defineConfig({
  site: process.env.URL || settings.url,
  // Netlify serves about.html at /about, but would redirect /about to /about/ for about/index.html.
  trailingSlash: 'never',
  build: { format: 'file', inlineStylesheets: 'always' },
  devToolbar: { enabled: false },
  // Responsive sizes for the pictures in Markdown pages.
  image: { layout: 'constrained', breakpoints: [400, 720, 1200, 2000] },
  markdown: { syntaxHighlight: false },
  vite: {
    // These settings are written into the browser's scripts, so that no page has to carry them. See src/env.d.ts.
    define: {
      'import.meta.env.QUIET_CARDS': settings.look.quietCards,
      'import.meta.env.COUNTS_ALL_STOCK': settings.look.stockCounts === 'always',
      'import.meta.env.CHOOSE_SIZE': settings.look.chooseSize,
      'import.meta.env.HAS_PIXELS': connectedNetworks(settings.pixels).length > 0,
      'import.meta.env.PIXELS': JSON.stringify(settings.pixels),
      'import.meta.env.MAY_REMIND': settings.reminders.checkout.on,
      'import.meta.env.WORDS': JSON.stringify(settings.words),
    },
  },
  integrations: [
    react(),
    islands(),
    typeface(),
    injectedRoutes(),
    pictures(),
    leanPages(),
    pagePolicies(),
    sitemapOfIndexedPages(),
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
        `connect-src 'self' https://api.stripe.com ${LINK}`,
        `frame-src ${STRIPE} https://hooks.stripe.com ${LINK}`,
        "base-uri 'none'",
        "form-action 'self'",
        "object-src 'none'",
      ],
    },
  },
});
