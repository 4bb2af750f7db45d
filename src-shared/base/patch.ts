/** What turns one piece of plain data into another. A list that has not shrunk is sent as what differs in it. */
export type Patch =
  | { set: unknown }
  | { items: Record<number, Patch>; append: unknown[] }
  | { fields: Record<string, Patch>; dropped: string[] }

type Fields = Record<string, unknown>

const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Null if the two are alike. Parts that they share are not looked into, so `before` must not have changed. */
export function patchBetween(before: unknown, after: unknown): Patch | null {
  if (Object.is(before, after)) return null
  if (Array.isArray(before) && Array.isArray(after)) {
    if (after.length < before.length) return { set: after }
    const items: Record<number, Patch> = {}
    before.forEach((item, at) => {
      const patch = patchBetween(item, after[at])
      if (patch) items[at] = patch
    })
    const append = after.slice(before.length)
    return Object.keys(items).length + append.length > 0 ? { items, append } : null
  }
  if (!hasFields(before) || !hasFields(after)) return { set: after }

  const fields: Record<string, Patch> = {}
  for (const key of Object.keys(after)) {
    const patch = Object.hasOwn(before, key) ? patchBetween(before[key], after[key]) : { set: after[key] }
    if (patch) fields[key] = patch
  }
  const dropped = Object.keys(before).filter((key) => !Object.hasOwn(after, key))
  return Object.keys(fields).length + dropped.length > 0 ? { fields, dropped } : null
}

/** A copy with the patch applied. What did not change is the same object as before, so nothing redraws it. */
export function patched<T>(before: T, patch: Patch): T {
  if ('append' in patch) {
    const items = (before as unknown[]).map((item, at) =>
      patch.items[at] ? patched(item, patch.items[at]) : item,
    )
    return items.concat(patch.append) as T
  }
  // JSON drops a `set` that is undefined, so it is known by not being either of the others.
  if (!('fields' in patch)) return patch.set as T
  const after = { ...before } as Fields
  for (const [key, field] of Object.entries(patch.fields)) after[key] = patched(after[key], field)
  for (const key of patch.dropped) Reflect.deleteProperty(after, key)
  return after as T
}
