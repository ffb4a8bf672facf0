// Who a product is for, in the words of Google's product feed. The first of each list is the default.

export const GENDERS = ['unisex', 'female', 'male'] as const;
export const AGE_GROUPS = ['adult', 'kids', 'toddler', 'infant', 'newborn'] as const;
