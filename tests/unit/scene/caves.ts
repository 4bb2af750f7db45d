import { FIXED_CAVES } from '@shared/cave/catalogue'
import { randomCave } from '@shared/cave/random-cave'
import { Dice } from '@shared/base/random'
import fc from 'fast-check'

export const BUILT_IN = [
  ...Object.entries(FIXED_CAVES),
  ...[10, 20, 60].map((rooms) => ['random', randomCave(rooms, Dice.from(`scene ${rooms}`))]),
].flatMap(([kind, cave]) =>
  [false, true].map((flat) => ({
    kind,
    cave,
    flat,
    name: `${kind} of ${cave.length}, ${flat ? 'flat' : '3D'}`,
  })),
)

/** A one-way tour keeps it connected. The other exits go anywhere, so loops and double alleys turn up. */
export const ownCaves = fc.integer({ min: 10, max: 60 }).chain((rooms) => {
  const room = fc.integer({ min: 1, max: rooms })
  return fc
    .array(fc.tuple(room, room), { minLength: rooms, maxLength: rooms })
    .map((others) => others.map((exits, index) => [((index + 1) % rooms) + 1, ...exits]))
})

export const pairsOf = (items) => items.flatMap((a, index) => items.slice(0, index).map((b) => [a, b]))
