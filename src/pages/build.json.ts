import { builtFrom } from '../catalogue/built.ts';

export function GET(): Response {
  return Response.json(builtFrom);
}
