import {
  isGroup,
  isSame,
  tidy,
  typedAt,
  type Typed,
  type TypedGroup,
  type VersionPath,
} from '#src/domain/versions.ts';

function withValue(typed: Typed | undefined, [step, ...rest]: VersionPath, value?: Typed): Typed | undefined {
  if (step === undefined) return value;
  const inner = withValue(typedAt(typed, [step]), rest, value);
  if (Array.isArray(typed)) return typed.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner]));
  return { ...(isGroup(typed) && typed), [step]: inner };
}

/**
 * Blocks move, so the published one in the same place may be another. What is wrong is left out instead,
 * and at last the block is hidden, which lets the others keep their numbers.
 */
function mendedBlock(draft: TypedGroup, block: VersionPath, inner: VersionPath): Typed | undefined {
  const wrong = inner
    .map((_, depth) => [...block, ...inner.slice(0, depth + 1)])
    .findLast((path) => typedAt(draft, path) !== undefined);
  if (inner[0] === 'type') return withValue(draft, block);
  return wrong
    ? withValue(draft, wrong)
    : withValue(draft, block, { type: typedAt(draft, [...block, 'type']), hidden: 'true' });
}

/**
 * Takes back the least of a draft that could cause the mistake at `path`. Undefined once nothing is left
 * to take back. Both versions are tidy, so that their lists count as the mistake's path does.
 */
export function mended(
  draft: TypedGroup,
  published: TypedGroup | undefined,
  path: VersionPath,
): TypedGroup | undefined {
  const inner = path.indexOf('blocks') + 2;
  if (inner > 1 && inner <= path.length)
    return tidy(mendedBlock(draft, path.slice(0, inner), path.slice(inner))) as TypedGroup | undefined;

  const lengths = (depth: number): unknown[] =>
    [draft, published].map((version) => typedAt(version, [...path.slice(0, depth), 'length']));
  // Where a list has grown or shrunk, the published item in the same place may be another one.
  const resized = path.findIndex(
    (step, depth) => typeof step === 'number' && new Set(lengths(depth)).size > 1,
  );

  for (let depth = path.length; depth >= 0; depth--) {
    const at = path.slice(0, depth);
    const was = resized >= 0 && depth > resized ? undefined : typedAt(published, at);
    if (!isSame(typedAt(draft, at), was)) return withValue(draft, at, was) as TypedGroup | undefined;
  }
  return undefined;
}
