import 'astro';
import type { Settings } from './domain/settings.schema.ts';

declare module 'astro' {
  interface AstroClientDirectives {
    /** Delays hydrating a component until the visitor interacts with it. See src/client/wake.ts. */
    'client:wake'?: true | string;
  }
}

declare global {
  /** The settings that the build writes into the browser's scripts. */
  interface ImportMetaEnv {
    readonly QUIET_CARDS: boolean;
    readonly COUNTS_ALL_STOCK: boolean;
    readonly CHOOSE_SIZE: boolean;
    readonly HAS_PIXELS: boolean;
    readonly PIXELS: Settings['pixels'];
    readonly MAY_REMIND: boolean;
    readonly WORDS: Settings['words'];
  }
}
