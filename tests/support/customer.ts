export const ZOE = {
  email: 'zoe@example.com',
  name: 'Zoë Hart',
  address: { line1: '12 Main St', line2: '', city: 'Bozeman', state: 'MT', postalCode: '59715' },
};

export const GOOD_CARD = '4242 4242 4242 4242';
export const DECLINED_CARD = '4000 0000 0000 0002';
export const ADMIN_PASSWORD = 'staff-only';
