import { HEARTBEAT_MS } from '#src/domain/chat.ts';
import type { Feature } from '../feature.ts';
import { chatAdminRoutes } from './admin-routes.ts';
import { Chat } from './chat.ts';
import { chatMessages } from './personal-data.ts';
import { purgeOldDeletions } from './purge.ts';
import { chatRoutes } from './routes.ts';

const PURGE_EVERY_MS = 60 * 60_000;

export const chat: Feature = {
  calls: [chatRoutes, chatAdminRoutes],
  schedule(services) {
    services.jobs.every('chat heartbeat', HEARTBEAT_MS, () => services.chat.heartbeat());
    services.jobs.every('chat purge', PURGE_EVERY_MS, () => purgeOldDeletions(services));
  },
  personalData: { chatMessages },
};

declare module '../services.ts' {
  interface Services {
    chat: Chat;
  }
}
