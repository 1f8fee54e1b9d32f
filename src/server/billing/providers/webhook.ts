import { createHmac } from 'node:crypto';
import { Hono, type HonoRequest } from 'hono';
import { mercadoPagoKeys } from '#src/settings/environment.ts';
import type { ServerEnv } from '../../http/env.ts';
import { Refusal } from '../../http/refusal.ts';
import { isSameSecret } from '../../http/token.ts';
import type { Services } from '../../services.ts';
import { confirmPayment } from '../payments/confirm.ts';
import { providerOf } from './choose.ts';
import { WEBHOOK_PATH } from './mercado-pago.ts';

/** The time is not checked: a replay only makes the server fetch the payment again. */
function isSigned(request: HonoRequest, secret: string): boolean {
  const signature = new URLSearchParams(request.header('X-Signature')?.replace(/\s*,\s*/g, '&'));
  const pairs = {
    id: request.query('data.id')?.toLowerCase(),
    'request-id': request.header('X-Request-Id'),
    ts: signature.get('ts'),
  };
  const signed = Object.entries(pairs).map(([name, value]) => (value ? `${name}:${value};` : ''));
  return isSameSecret(
    signature.get('v1') ?? '',
    createHmac('sha256', secret).update(signed.join('')).digest('hex'),
  );
}

/** A webhook is only a hint to fetch the payment. Its body is unsigned, and is never read. */
export function webhookRoutes(services: Services): Hono<ServerEnv> {
  return new Hono<ServerEnv>().post(WEBHOOK_PATH, async (context) => {
    const { country } = context.var;
    const { secret } = mercadoPagoKeys(services.workspace.environment, country.code);
    if (!secret) throw new Refusal('notFound');
    const { type = 'payment', 'data.id': id, topic } = context.req.query();
    // A legacy call cannot be verified, and repeats until it gets 200. The signed one brings the same news.
    if (topic && !id) return context.json({ data: {} });
    if (!isSigned(context.req, secret)) throw new Refusal('unauthorised');

    // Any failure answers with an error, so Mercado Pago sends it again.
    if (type === 'payment' && id)
      await confirmPayment(services, providerOf(services, country, 'mercadoPago'), country, id);
    return context.json({ data: {} });
  });
}
