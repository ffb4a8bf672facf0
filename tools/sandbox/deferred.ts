/** Tracks the background work that Netlify functions pass to `waitUntil`, to finish after their response is sent. */
export interface Deferred {
  add(work: Promise<unknown>): void;
  /** Waits for the work that has been handed over so far. */
  settled(): Promise<void>;
  /** Waits until no work is left, including work that earlier work hands over. */
  drained(): Promise<void>;
  isBusy(): boolean;
}

export function trackDeferred(): Deferred {
  const running = new Set<Promise<unknown>>();
  return {
    add(work) {
      running.add(work);
      void Promise.allSettled([work]).then(() => running.delete(work));
    },
    async drained() {
      while (running.size > 0) await Promise.allSettled(running);
    },
    isBusy: () => running.size > 0,
    settled: async () => void (await Promise.allSettled(running)),
  };
}
