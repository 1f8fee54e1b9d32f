/** What an order's page needs of the site around it. */
export interface OrderSite {
  contacts: { label: string; href: string }[];
  paths: Record<'courses' | 'logIn' | 'offer' | 'loan' | 'loanResult', string>;
}
