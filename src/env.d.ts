import 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    /** See src/client/wake.ts. */
    'client:wake'?: true | string;
  }
}
