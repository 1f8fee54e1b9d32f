import type { RouteName } from '#src/routing/routes.ts';
import type { TemplateProps } from '#src/views/site.ts';
import Auth from './Auth.astro';
import Blog from './Blog.astro';
import Catalogue from './Catalogue.astro';
import CookiePolicy from './CookiePolicy.astro';
import { companyTemplates } from './company/index.ts';
import Course from './Course.astro';
import { eventTemplates } from './events/index.ts';
import Home from './Home.astro';
import LeadRetry from './LeadRetry.astro';
import NotFound from './NotFound.astro';
import ServerError from './ServerError.astro';
import Order from './Order.astro';
import Post from './Post.astro';
import Sale from './Sale.astro';
import SaleThankYou from './SaleThankYou.astro';
import Support from './Support.astro';
import ThankYou from './ThankYou.astro';

export const templates: Record<RouteName, (props: TemplateProps) => unknown> = {
  home: Home,
  courses: Catalogue,
  'courses-topic': Catalogue,
  'courses-direction': Catalogue,
  'courses-direction-topic': Catalogue,
  course: Course,
  'course-experimental': Course,
  'cookie-policy': CookiePolicy,
  ...companyTemplates,
  blog: Blog,
  'blog-direction': Blog,
  'blog-slug': Post,
  sale: Sale,
  'sale-new-design': Sale,
  'sale-sale': Sale,
  'sale-thankyou': SaleThankYou,
  offer: Order,
  'offer-updated': Order,
  'offer-success': Order,
  'loan-request': Order,
  'loan-result': Order,
  'loan-fail': Order,
  'payment-generate': Order,
  'payment-success': Order,
  'payment-something-went-wrong': Order,
  ...eventTemplates,
  support: Support,
  login: Auth,
  'reset-password': Auth,
  'thank-you': ThankYou,
  'lead-retry': LeadRetry,
  error: ServerError,
  'not-found': NotFound,
};
