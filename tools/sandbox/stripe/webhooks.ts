import { createHmac } from 'node:crypto';
import type Stripe from 'stripe';
import { trackDeferred } from '../deferred.ts';
import type { Handler } from '../loopback.ts';
import { stripeId } from './intents.ts';

export interface Webhooks {
  url: string;
  /** Delivers `copies` of one event at once, and waits for the answers. */
  send(type: Stripe.Event.Type, object: object, copies?: number): Promise<void>;
  /** Every event that this process has sent, newest first. */
  events(): { type: string }[];
  /** Tries again the events that got no 2xx, as Stripe does for days. */
  redeliver(): Promise<void>;
  /** Waits for the deliveries that are under way. */
  settled(): Promise<void>;
}

export function signedEvent(url: string, text: string, secret: string): Request {
  const time = Math.floor(Date.now() / 1000);
  const signature = createHmac('sha256', secret).update(`${time}.${text}`).digest('hex');
  const headers = { 'Content-Type': 'application/json', 'Stripe-Signature': `t=${time},v1=${signature}` };
  return new Request(url, { method: 'POST', headers, body: text });
}

export function webhooksTo(url: string, deliver: Handler, secret: string): Webhooks {
  const undelivered = new Set<string>();
  const events: { type: string }[] = [];
  const underWay = trackDeferred();

  async function post(text: string): Promise<boolean> {
    try {
      return (await deliver(signedEvent(url, text, secret))).ok;
    } catch {
      return false;
    }
  }

  return {
    url,
    async send(type, object, copies = 1) {
      const event = { id: stripeId('evt'), object: 'event', type, livemode: false, data: { object } };
      events.unshift(event);
      const text = JSON.stringify(event, null, 2);
      const answers = Promise.all(Array.from({ length: copies }, () => post(text)));
      underWay.add(answers);
      if (copies > 0 && !(await answers).includes(true)) undelivered.add(text);
    },
    events: () => events,
    settled: underWay.settled,
    async redeliver() {
      for (const text of [...undelivered]) {
        if (undelivered.delete(text) && !(await post(text))) undelivered.add(text);
      }
    },
  };
}
