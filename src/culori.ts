import { createRequire } from 'node:module';
import type * as Culori from 'culori';

// What `#culori` is outside a bundle. Node loads the package's own bundle five times as fast as its modules.
export const { clampChroma, differenceEuclidean, formatHex, oklch, wcagContrast } = createRequire(
  import.meta.url,
)('culori') as typeof Culori;
