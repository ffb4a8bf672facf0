import { type BuiltFrom, builtFromSchema } from '../../domain/publishing/publishing.schema.ts';

/** The shop's static pages, as seen from the server functions. */
export interface Site {
  /** What the deployed pages were built from, according to /build.json. Null if that file cannot be read. */
  builtFrom(): Promise<BuiltFrom | null>;
  rebuild(): Promise<void>;
}

const TIMEOUT_MS = 4000;

export function connectSite(
  siteUrl: string,
  buildHookUrl: string | undefined,
  fetch: typeof globalThis.fetch,
): Site {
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
      if (!buildHookUrl) throw new Error('BUILD_HOOK_URL is not set');
      const response = await fetch(buildHookUrl, {
        method: 'POST',
        body: '{}',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`The build hook answered ${response.status}`);
    },
  };
}
