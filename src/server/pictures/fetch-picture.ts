import sharp from 'sharp';

export interface Limits {
  megabytes: number;
  seconds: number;
}

export const PICTURE_LIMITS: Limits = { megabytes: 20, seconds: 30 };

/** How many pictures are asked of another site at a time. */
export const PICTURES_AT_ONCE = 4;

const EXTENSIONS: Record<string, string> = {
  jpeg: 'jpg',
  png: 'png',
  webp: 'webp',
  gif: 'gif',
  heif: 'avif',
};

/** Downloads and validates one picture. On failure it throws a short reason, worded to follow the URL. */
export async function fetchPicture(
  get: (address: string, init: { signal: AbortSignal }) => Promise<Response>,
  address: string,
  limits = PICTURE_LIMITS,
): Promise<{ bytes: Buffer; extension: string }> {
  const signal = AbortSignal.timeout(limits.seconds * 1000);
  try {
    const bytes = await readBody(await get(address, { signal }), limits);
    return { bytes, extension: await extensionOf(bytes) };
  } catch (cause) {
    if (signal.aborted) throw new Error(`took over ${limits.seconds} seconds`, { cause });
    const isCutOff = cause instanceof Error && 'code' in cause && cause.code === 'ECONNRESET';
    throw cause instanceof TypeError || isCutOff ? new Error('could not be reached', { cause }) : cause;
  }
}

/** Reads the body up to the size limit. It counts the bytes, since Content-Length may be missing or wrong. */
async function readBody({ ok, status, body }: Response, { megabytes }: Limits): Promise<Buffer> {
  if (!ok || !body) {
    await body?.cancel();
    throw new Error(`answered ${status}`);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > megabytes * 1024 * 1024) throw new Error(`is over ${megabytes} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * The file extension for a picture's format. The whole picture is decoded, because a truncated file has a
 * valid header but would fail the build.
 */
async function extensionOf(bytes: Buffer): Promise<string> {
  const problem = 'is not a whole JPEG, PNG, WebP, GIF or AVIF picture';
  try {
    const extension = EXTENSIONS[(await sharp(bytes).metadata()).format];
    if (!extension) throw new Error(problem);
    await sharp(bytes).resize(16, 16).raw().toBuffer();
    return extension;
  } catch (cause) {
    throw new Error(problem, { cause });
  }
}
