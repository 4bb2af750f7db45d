export function tableOf<Key extends string | number, Value>(
  keys: readonly Key[],
  valueFor: (key: Key) => Value,
) {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<Key, Value>
}
