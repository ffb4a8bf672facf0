/** A fault that the owner can put right. Its message is all they see: no stack trace. */
export class CommandError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
