const START_OF_SCAN = 0xda;
/** The markers of the segments to remove: EXIF and XMP (which may hold a location), IPTC, and comments. */
const METADATA = [0xe1, 0xed, 0xfe];
const FRAMES = [0xc0, 0xc1, 0xc2];

/** The parts of a JPEG that make the picture, without its metadata. Null if it is not a whole JPEG. */
export function bareJpeg(bytes: Uint8Array): Uint8Array[] | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 4 || view.getUint16(0) !== 0xffd8 || view.getUint16(bytes.length - 2) !== 0xffd9)
    return null;

  const parts = [bytes.subarray(0, 2)];
  let hasFrame = false;
  for (let at = 2; at + 4 <= bytes.length && bytes[at] === 0xff;) {
    const marker = view.getUint8(at + 1);
    if (marker === START_OF_SCAN) return hasFrame ? [...parts, bytes.subarray(at)] : null;
    const end = at + 2 + view.getUint16(at + 2);
    hasFrame ||= FRAMES.includes(marker);
    if (!METADATA.includes(marker)) parts.push(bytes.subarray(at, end));
    at = end;
  }
  return null;
}

/** Whether the bytes decode as a JPEG picture. A file can have valid markers and no picture between them. */
export async function decodes(bytes: Uint8Array): Promise<boolean> {
  const { decode } = (await import('jpeg-js')).default;
  try {
    const { width, height } = decode(bytes, {
      useTArray: true,
      tolerantDecoding: false,
      maxResolutionInMP: 25,
    });
    return width * height > 0;
  } catch {
    return false;
  }
}
