export const ZOE = {
  email: 'zoe@example.com',
  name: 'Zoë Hart',
  address: {
    line1: '12 Main St',
    line2: '',
    city: 'Bozeman',
    state: 'MT',
    postalCode: '59715',
    country: 'US',
  },
};

export const GOOD_CARD = '4242 4242 4242 4242';
export const DECLINED_CARD = '4000 0000 0000 0002';
export const ADMIN_PASSWORD = 'staff-only';

export const TORONTO = {
  line1: '1 King St W',
  city: 'Toronto',
  state: 'ON',
  postalCode: 'm5v2t6',
  country: 'CA',
};
export const NEW_YORK = { line1: '1 Canal St', city: 'New York', state: 'NY', postalCode: '10013' };
