export interface Finding {
  /** "blocks" means that the shop cannot sell as it is. */
  level: 'ok' | 'to do' | 'blocks';
  text: string;
}

/** An answer as it came: no redirect is followed. Status 0 is no answer, and the text says why. */
export interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

export type Visit = (path: string, method?: 'POST') => Promise<Answer>;

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const toDo = (text: string): Finding => ({ level: 'to do', text });
export const blocks = (text: string): Finding => ({ level: 'blocks', text });
