// The settings that the build writes into the browser's scripts, so that no page has to carry them.
import type { Settings } from '../domain/settings.schema.ts';

export const look: Pick<Settings['look'], 'quietCards' | 'stockCounts' | 'chooseSize'> = import.meta.env
  .SHOP_LOOK;

export const words: Settings['words'] = import.meta.env.SHOP_WORDS;
