/** The paths of the calls that first scripts make. Importing a declaration would bring call.ts to every page. */
export const TIME_PATH = '/api/time';
export const MONITORING_PATH = '/api/monitoring';
export const COOKIE_REFUSAL_PATH = '/api/cookie-refusals';
export const ATTENDANCE_PATH = '/api/events/:slug/attendance';
export const CART_PATH = '/api/cms/shopping-cart';
