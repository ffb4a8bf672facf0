import { type BuiltFrom, builtFromSchema } from '../../domain/publishing/publishing.schema.ts';
import type { Config } from './config.ts';
import { idFor } from './ids.ts';

/** The deployed site, as seen from its own functions. */
export interface Site {
  /** What the deployed pages were built from, according to /build.json. Null if that file cannot be read. */
  builtFrom(): Promise<BuiltFrom | null>;
  rebuild(): Promise<void>;
  startInBackground(name: BackgroundFunction): Promise<void>;
}

export const BACKGROUND_FUNCTIONS = ['recovery', 'drop-mail', 'pictures'] as const;
export type BackgroundFunction = (typeof BACKGROUND_FUNCTIONS)[number];

export function backgroundPath(name: BackgroundFunction): string {
  return `/.netlify/functions/${name}`;
}

/**
 * The bearer token that a Netlify background function requires, since its URL is public. It is derived from secrets
 * that only the shop's functions know.
 */
export function backgroundSecretOf({ adminPassword, stripe }: Config): string {
  return idFor(`recovery ${adminPassword} ${stripe?.secretKey}`);
}

const TIMEOUT_MS = 4000;

export function connectSite(siteUrl: string, config: Config, fetch: typeof globalThis.fetch): Site {
  return {
    async builtFrom() {
      try {
        const response = await fetch(`${siteUrl}/build.json`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
        return builtFromSchema.parse(await response.json());
      } catch {
        return null;
      }
    },
    async rebuild() {
      if (!config.buildHookUrl) throw new Error('BUILD_HOOK_URL is not set');
      const response = await fetch(config.buildHookUrl, {
        method: 'POST',
        body: '{}',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`The build hook answered ${response.status}`);
    },
    async startInBackground(name) {
      const response = await fetch(siteUrl + backgroundPath(name), {
        method: 'POST',
        headers: { Authorization: `Bearer ${backgroundSecretOf(config)}` },
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`The ${name} function answered ${response.status}`);
    },
  };
}
