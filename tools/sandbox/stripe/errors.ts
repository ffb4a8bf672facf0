/** An error in the format that Stripe's API returns. */
export class StripeFault extends Error {
  readonly status: 400 | 401 | 402 | 404 | 429 | 500;
  readonly fields: { type: string; code?: string; decline_code?: string; param?: string };

  constructor(status: StripeFault['status'], message: string, fields: Partial<StripeFault['fields']> = {}) {
    super(message);
    this.status = status;
    this.fields = { type: 'invalid_request_error', ...fields };
  }

  toJSON(): StripeFault['fields'] & { message: string } {
    return { ...this.fields, message: this.message };
  }
}

export function missing(kind: string, id: string): never {
  throw new StripeFault(404, `No such ${kind}: '${id}'`, { code: 'resource_missing' });
}
