/** The network's and the disk's, SQLite's, and PostgreSQL's classes for connections, resources and shutdowns. */
const CODES =
  /^(E(CONN(REFUSED|RESET)|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH|NOSPC|DQUOT)$|SQLITE_(FULL|IOERR|BUSY|READONLY)|08|53|57P|25006)/;
/** pg gives these no code. */
const MESSAGES = /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered)/;

/** Whether the database is away or out of room, so that the same request may succeed later. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ('code' in error && CODES.test(String(error.code))) || MESSAGES.test(error.message);
}
