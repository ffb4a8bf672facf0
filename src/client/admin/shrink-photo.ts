/**
 * The most pixels on an uploaded photo's longest side: enough for the largest published copy, and well within
 * the limit on a request's size.
 */
const LONGEST_SIDE = 2000;

/**
 * Redraws a photo as a smaller, upright JPEG in base64. Drawing on a canvas drops the camera's metadata, such
 * as the GPS position.
 */
export async function shrinkPhoto(file: File): Promise<string> {
  const photo = await createImageBitmap(file, { imageOrientation: 'from-image' });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(photo.width, photo.height));
  const width = Math.ceil(photo.width * scale);
  const height = Math.ceil(photo.height * scale);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw');
  const backdrop = getComputedStyle(document.documentElement).getPropertyValue('--stone');
  Object.assign(context, { fillStyle: backdrop, imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, width, height);
  context.drawImage(photo, 0, 0, width, height);
  photo.close();
  return canvas.toDataURL('image/jpeg', 0.85).replace(/^.*,/, '');
}

const LOGO_SIDE = 1000;

/**
 * Redraws a logo as a PNG in base64. This makes an SVG logo safe: it is loaded as an image, where its scripts
 * cannot run, and only the resulting pixels are uploaded.
 */
export async function redrawLogo(file: File): Promise<string> {
  const logo = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await logo.decode().finally(() => URL.revokeObjectURL(logo.src));
  const scale = LOGO_SIDE / Math.max(logo.naturalWidth, logo.naturalHeight);
  const [width, height] = [Math.round(logo.naturalWidth * scale), Math.ceil(logo.naturalHeight * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(logo, 0, 0, width, height);
  return canvas.toDataURL('image/png').replace(/^.*,/, '');
}
