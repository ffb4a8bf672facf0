import { setImmediate } from 'node:timers';

/** Lets one thing happen at a time, in the order that a fast-check scheduler picks, so that a seed replays exactly. */
export function takeTurns(scheduler) {
  let running = Promise.resolve();
  return {
    /** Waits for a turn, and keeps it until `act` is done. */
    async take(label, act = () => undefined) {
      await scheduler.schedule(Promise.resolve(), label);
      running = Promise.resolve(act());
      return running;
    },
    async playOut(work) {
      let isOver = false;
      const end = () => (isOver = true);
      work.then(end, end);
      while (!isOver || scheduler.count() > 0) {
        if (scheduler.count() > 0) await scheduler.waitNext(1);
        await Promise.allSettled([running]);
        // By then whoever had the turn has asked for the next.
        await new Promise(setImmediate);
      }
      return work;
    },
  };
}
