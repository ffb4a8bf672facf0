import { ApiError } from '../api.ts';

type Request = Promise<Pick<Response, 'ok' | 'status' | 'statusText' | 'headers' | 'text' | 'blob'>>;

/**
 * Saves an API response as a file. A plain link would not do, because the request needs the admin's password.
 */
export async function download(request: Request, name: string): Promise<void> {
  saveFile(await blobOf(request), name);
}

export async function blobOf(request: Request): Promise<Blob> {
  const response = await request;
  if (!response.ok) throw new ApiError(response, await response.text());
  return response.blob();
}

export function saveFile(contents: Blob, name: string): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
