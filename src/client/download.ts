import { ApiError } from './api.ts';

/** Saves an answer as a file. It is fetched rather than linked to, because the request needs the password. */
export async function download(
  request: Promise<Pick<Response, 'ok' | 'status' | 'statusText' | 'headers' | 'text' | 'blob'>>,
  name: string,
): Promise<void> {
  const response = await request;
  if (!response.ok) throw new ApiError(response, await response.text());
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
