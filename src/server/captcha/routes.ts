import { Hono } from 'hono';
import * as v from 'valibot';
import type { ServerEnv } from '../http/env.ts';
import { readQuery } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { askGoogle } from './verify.ts';

export function captchaRoutes({ workspace }: Services): Hono<ServerEnv> {
  return new Hono<ServerEnv>().get('/api/cms/public/v2/grecaptcha', async (context) => {
    const { country } = context.var;
    if (!country.recaptcha) throw new Refusal('notFound');
    const { token } = readQuery(context, { token: v.string() });
    return context.json({ data: await askGoogle(token, country, workspace.environment) });
  });
}
