import { linkToken } from './link-token.ts';

if (linkToken()) void import('./enter.ts');
