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
