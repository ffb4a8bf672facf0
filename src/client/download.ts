import { ApiError } from './api.ts';

/**
 * Saves an API response as a file. A plain link would not do, because the request needs the admin's password.
 */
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
