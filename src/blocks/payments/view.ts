import type { BlockView } from '../view.ts';

export const paymentsView = ((block, { catalogueSize }) =>
  catalogueSize === 'empty' ? undefined : block) satisfies BlockView<'payments'>;
