export const TIME_PATH = '/api/time';

export interface TimeReply {
  /** Milliseconds since 1970, on the server's clock. */
  data: { now: number };
}
