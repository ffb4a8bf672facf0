import { ZOE } from './customer.ts';

export const OLD_ORDER = {
  number: '#1001',
  day: '2023-05-04',
  email: 'Zoe@example.com',
  name: 'Zoë Hart',
  address: ['12 Main St', 'Bozeman, MT 59715'],
  isPaid: true,
  isCancelled: false,
  isUnshipped: true,
  lines: [{ name: 'Old Tee - M', sku: 'TEE', quantity: 2, unitPrice: 2000 }],
  discount: 0,
  discountCode: '',
  shipping: 500,
  tax: 0,
  total: 4500,
  refunded: 1000,
  note: '',
};

export const OLD_CUSTOMER = {
  email: ZOE.email,
  name: 'Zoe H',
  address: ['12 Main St'],
  tags: ['VIP'],
  note: 'Old note',
  acceptsMail: true,
};
