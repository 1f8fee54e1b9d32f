/** `POST` a Sentry envelope here, and the server passes it on without the visitor's address. */
export const MONITORING_PATH = '/api/monitoring';
