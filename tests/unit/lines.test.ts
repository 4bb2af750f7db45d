import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LineSplitter } from '../../src-main/terminal/lines'

const LIMIT = 12

test('lines come out the same wherever the bytes are cut, and a long one as null', () => {
  const anyLine = fc.string({ unit: fc.constantFrom('a', ' ', 'é', '🎩'), minLength: 1 })
  fc.assert(
    fc.property(fc.array(anyLine), fc.integer({ min: 1, max: 30 }), (lines, size) => {
      const bytes = Buffer.from(lines.join('\n'))
      const splitter = new LineSplitter(LIMIT)
      const split = []
      for (let at = 0; at < bytes.length; at += size)
        split.push(...splitter.push(bytes.subarray(at, at + size)))
      expect([...split, ...splitter.end()]).toEqual(
        lines.map((line) => (Buffer.byteLength(line) > LIMIT ? null : line)),
      )
    }),
  )
})
