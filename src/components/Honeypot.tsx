import type { ReactNode } from 'react';
import { HONEYPOT_FIELD } from '../domain/honeypot.ts';

export function Honeypot(): ReactNode {
  return <input hidden name={HONEYPOT_FIELD} autoComplete="off" />;
}
