import sharp from 'sharp';
import { toProductInFile } from '../../src/domain/catalogue/catalogue-file.ts';

export const NEW_PRODUCT = {
  id: 1,
  handle: 'scarf',
  name: 'Scarf',
  category: 'Goods',
  price: '30.00',
  variants: [{ sku: 'SCARF', stock: 4 }],
};
export const TEN_OFF = { code: 'ten-off', gives: { kind: 'percent', percent: 10 } };

/** A JPEG in base64 that says where it was taken. */
export async function photo() {
  const picture = sharp({ create: { width: 8, height: 10, channels: 3, background: '#a33' } });
  return (
    await picture
      .withExif({ IFD0: { ImageDescription: 'Taken at home' } })
      .jpeg()
      .toBuffer()
  ).toString('base64');
}

/** Opens a product as the admin does, and gives a function that saves it with changes. */
export async function openProduct(staff, id) {
  const { entry, revision } = await staff.get(`/api/admin/products/${id}`);
  return (changes) =>
    staff.call('PUT', `/api/admin/products/${id}`, {
      product: { ...toProductInFile(entry), ...changes },
      revision,
    });
}

export async function editProduct(t, id, changes) {
  return (await openProduct(t.staff(), id))(changes);
}
