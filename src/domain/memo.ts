/** Keeps what `compute` gave for each owner and key, for as long as the owner lives. Both are taken not to change. */
export function memo<Value>(): (owner: object, key: string, compute: () => Value) => Value {
  const byOwner = new WeakMap<object, Map<string, Value>>();
  return (owner, key, compute) => {
    const known = byOwner.get(owner) ?? new Map<string, Value>();
    if (!known.has(key)) byOwner.set(owner, known.set(key, compute()));
    return known.get(key) as Value;
  };
}
