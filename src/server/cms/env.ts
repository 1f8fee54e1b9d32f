import type { ServerEnv } from '../http/env.ts';
import type { Content } from './library.ts';

export interface CmsEnv extends ServerEnv {
  Variables: ServerEnv['Variables'] & {
    content: Content;
    /** Set for a call from inside the process. */
    isSnapshot?: boolean;
  };
}
