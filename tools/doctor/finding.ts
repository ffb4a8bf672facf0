export interface Finding {
  /** "blocks" means that the shop cannot sell as it is. */
  level: 'ok' | 'to do' | 'blocks';
  text: string;
}

/**
 * An HTTP response, with no redirect followed. Status 0 means that the request failed, and `text` says why.
 */
export interface HttpResult {
  status: number;
  headers: Headers;
  text: string;
}

export type FetchPath = (path: string, init?: RequestInit) => Promise<HttpResult>;

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const toDo = (text: string): Finding => ({ level: 'to do', text });
export const blocks = (text: string): Finding => ({ level: 'blocks', text });
