import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Drawers } from '../../../src-renderer/web/worker/drawers'

const KEYS = ['current.json', 'seen.jsonl', 'cases/a.json', 'cases/b.json', 'index/a.jsonl']
const key = fc.constantFrom(...KEYS)
const change = fc.record({
  do: fc.constantFrom('set', 'append', 'remove'),
  key,
  text: fc.string({ minLength: 1 }),
})
/** `late` changes come while the others are being stored. */
const turn = fc.record({ changes: fc.array(change), late: fc.array(change), stored: fc.boolean() })

test('reads back what it was given, whether or not storing works, and another tab reads the same', () => {
  fc.assert(
    fc.property(fc.array(turn), (turns) => {
      const [drawers, otherTab, plain] = [new Drawers(), new Drawers(), new Map()]
      function make({ do: what, key, text }) {
        if (what === 'append') drawers.append(key, text)
        else drawers.set(key, what === 'set' ? text : null)
        if (what === 'remove') plain.delete(key)
        else plain.set(key, (what === 'append' ? (plain.get(key) ?? '') : '') + text)
      }
      const isPlain = (copy) => {
        expect(KEYS.map((key) => copy.textOf(key))).toEqual(KEYS.map((key) => plain.get(key) ?? null))
        expect(copy.keysIn('cases/').sort()).toEqual(
          KEYS.filter((key) => /^cases/.test(key) && plain.has(key)),
        )
      }
      for (const { changes, late, stored } of [...turns, { changes: [], late: [], stored: true }]) {
        changes.forEach(make)
        const storing = drawers.toStore()
        late.forEach(make)
        if (stored) {
          otherTab.adopt(structuredClone(storing.drawers))
          storing.done()
        }
        isPlain(drawers)
      }
      isPlain(otherTab)
    }),
  )
})

test('keeps another tab’s lines under those that it could not store yet', () => {
  const [drawers, otherTab] = [new Drawers(), new Drawers()]
  drawers.append('seen.jsonl', 'mine')
  otherTab.append('seen.jsonl', 'theirs ')
  drawers.adopt(otherTab.toStore().drawers)
  expect(drawers.textOf('seen.jsonl')).toBe('theirs mine')
})
