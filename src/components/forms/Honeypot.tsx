import type { ReactNode } from 'react';
import { HONEYPOT_FIELD } from '../../protocol.ts';

/** A spam trap: a hidden field that people never see, so only bots fill it in. */
export function Honeypot(): ReactNode {
  return <input hidden name={HONEYPOT_FIELD} autoComplete="off" />;
}
