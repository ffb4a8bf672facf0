import type { ReactNode } from 'react';
import { HONEYPOT_FIELD } from '../../protocol.ts';

export function Honeypot(): ReactNode {
  return <input hidden name={HONEYPOT_FIELD} autoComplete="off" />;
}
