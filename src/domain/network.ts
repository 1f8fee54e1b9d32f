/** The bytes that a new connection can send before it waits for an answer, less a response's headers. */
export const ONE_ROUND_TRIP = 14_000;
