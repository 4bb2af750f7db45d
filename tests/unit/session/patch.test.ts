import { patchBetween, patched } from '@shared/base/patch'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 'a'),
    fc.array(tie('data'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('data'), { noNullPrototype: true }),
  ),
}))

test('a patch turns any data into any other, and leaves the first as it was', () => {
  fc.assert(
    fc.property(data, data, (before, after) => {
      const copy = structuredClone(before)
      const patch = patchBetween(before, after)
      expect(patch ? patched(before, patch) : before).toEqual(after)
      expect(before).toEqual(copy)
      expect(patchBetween(before, copy)).toBeNull()
    }),
    { numRuns: 1000 },
  )
})
