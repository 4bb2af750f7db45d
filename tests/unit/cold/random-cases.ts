import { distancesFrom, exitsOf, roomsOf } from '@shared/cave/cave'
import { countIn, faultIn } from '@shared/games/cold/cold-case'
import { DISTRICTS, roomsAround } from '@shared/cave/district'
import { roomsNearer } from '@shared/games/cold/statement-faults'
import { KINDS, LAWS, SUBJECTS } from '@shared/games/cold/terms'
import { Dice } from '@shared/base/random'

/** A true case thrown together at random, with no thought for whether it can be solved. */
export function randomCase(seed, districts = ['bandstand', 'tanners-yard']) {
  const dice = Dice.from(`random case ${seed}`)
  for (;;) {
    const district = dice.pick(districts)
    const { cave, blocks } = DISTRICTS[district]
    const [wumpus, ...rest] = dice.shuffled(roomsOf(cave))
    const layout = {
      wumpus,
      pits: rest.splice(0, dice.between(2, 3)),
      bats: rest.splice(0, dice.between(0, 2)),
    }
    const cops = dice.pick([0, 2, 3])
    const [start] = rest
    const nearestFirst = [...distancesFrom(cave, start).keys()].filter((room) => rest.includes(room))

    const witnesses = nearestFirst.map((room, index) => {
      const about = dice.pick([...SUBJECTS, 'beat', 'beat'])
      const cop = index < cops
      if (about === 'distance') {
        const rooms = roomsAround(
          cave,
          room,
          distancesFrom(cave, room).get(wumpus) - Number(cop && dice.between(0, 2) === 0),
        )
        return { room, about, kind: 'wumpus', count: 1, rooms, cop }
      }
      const beat = [dice.pick(exitsOf(cave, room))]
      for (let steps = dice.between(2, 5); steps > 0; steps--)
        beat.push(
          ...dice
            .shuffled(exitsOf(cave, beat.at(-1)))
            .filter((exit) => !beat.includes(exit))
            .slice(0, 1),
        )
      const rooms = { beat, block: dice.pick(blocks), nearby: roomsAround(cave, room, 1, 2) }[about]
      const kind = dice.pick(KINDS)
      const count = Math.abs(countIn(layout, kind, rooms) - Number(cop && dice.between(0, 2) === 0))
      return { room, about, kind, count, rooms, cop }
    })
    const coldCase = {
      grade: 1,
      district,
      start,
      ...layout,
      loud: nearestFirst.slice(1, dice.between(1, 4)),
      witnesses,
    }
    if (!faultIn(coldCase)) return coldCase
  }
}

/** Few random cases can be solved, and very few take three clues or four. These seeds were picked for that. */
export const DEEP_SEEDS = [411, 574, 1148, 1773, 1966, 2479, 3058, 3279, 3423, 3686]
export const SHALLOW_SEEDS = [1, 10, 12, 13, 14, 41, 44, 49, 61, 79, 159, 187, 332, 386, 621, 632, 702]
export const UNSOUND_SEEDS = [0, 2, 3, 4, 5, 6, 89, 250, 703, 1849]

/** The same, with statements of every form, and a by-law if one happens to hold. */
export function randomMixedCase(seed, districts = ['bandstand', 'tanners-yard']) {
  const dice = Dice.from(`random mixed case ${seed}`)
  const plain = randomCase(`mixed ${seed}`, districts)
  const { cave, blocks } = DISTRICTS[plain.district]
  const fits = (change) => !faultIn({ ...plain, ...change })
  const witnesses = [...plain.witnesses]
  for (const [index, { room, about, rooms, cop }] of plain.witnesses.entries()) {
    for (let tries = 0; tries < 6; tries++) {
      const [kind, otherKind] = dice.shuffled(['pit', 'bats', 'empty'])
      const base = { room, about, cop, kind, rooms }
      const count = dice.between(0, 3)
      const nearer = dice.shuffled(roomsOf(cave)).slice(0, 2)
      const witness = dice.pick([
        { ...base, form: dice.pick(['at-least', 'at-most']), count },
        { ...base, form: dice.pick(['odd', 'even']) },
        { ...base, form: 'together', count: dice.between(2, 3), ring: about === 'block' },
        { ...base, form: 'apart', count: dice.between(2, 3), ring: about === 'block' },
        { ...base, form: 'more', other: { kind: otherKind, rooms } },
        { ...base, form: 'more', other: { kind: dice.pick([kind, otherKind]), rooms: dice.pick(blocks) } },
        { ...base, form: 'habit', about: 'habit', rooms: [], count },
        { ...base, about: 'nearer', kind: 'wumpus', count: 1, nearer, rooms: roomsNearer(cave, nearer) },
      ])
      if (!fits({ witnesses: witnesses.with(index, witness) })) continue
      witnesses[index] = witness
      break
    }
  }
  const law = dice.shuffled([...LAWS, undefined]).find((law) => fits({ law }))
  return { ...plain, witnesses, ...(law && { law }) }
}
