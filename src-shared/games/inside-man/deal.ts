import { Dice } from '../../base/random'
import { FIXED_CAVES } from '../../cave/catalogue'
import { distancesFrom, roomsOf, type Room } from '../../cave/cave'
import { LIT_ROOMS, NIGHTS, TABLES, type TableOdds } from './numbers'
import { leaders } from './rules'
import type { Seat, Tip } from './terms'

export const DISTRICT = FIXED_CAVES.dodecahedron

const DISTANCES = roomsOf(DISTRICT).map((room) => distancesFrom(DISTRICT, room))
export const alleysBetween = (from: Room, to: Room): number => DISTANCES[from - 1]!.get(to)!

interface DealtNight {
  rooms: readonly Room[]
  wumpus: Room
  /** By seat, what its informant said. */
  tips: readonly Tip[]
  /** By seat: two for the bought, and none for the honest. */
  forgeries: readonly (readonly Forgery[])[]
}

interface Forgery {
  tip: Tip
  /** The room that it sends the squad to. */
  towards: Room
}

export interface Deal {
  bought: readonly Seat[]
  /** The first night's lead detective. */
  firstLead: Seat
  nights: readonly DealtNight[]
}

/** Every secret of a match. It is part of the protocol's version, but no record depends on it. */
export function deal(seed: string, seats: number): Deal {
  const odds = TABLES[seats]!
  const dice = Dice.from(`inside man ${seed}`)
  const everybody = Array.from({ length: seats }, (_, seat) => seat)
  const bought = dice.shuffled(everybody).slice(0, odds.bought).sort()
  const nights = Array.from({ length: NIGHTS }, (_, night) =>
    // Each night has dice of its own, so that those already seen tell nothing of the next.
    dealNight(Dice.from(`inside man ${seed} night ${night}`), everybody, bought, odds),
  )
  return { bought, firstLead: dice.between(0, seats - 1), nights }
}

const MOST_STRIKES = 3

/** In tips. A small table has too few for a wide lead on a night when one of them is wrong. */
export const widestLead = (seats: number, mistakes: number): number =>
  Math.floor((MOST_STRIKES * seats - mistakes) / (LIT_ROOMS - 1)) - mistakes

const happens = (dice: Dice, hundredths: number) => dice.between(0, 99) < hundredths

function dealNight(dice: Dice, everybody: Seat[], bought: Seat[], odds: TableOdds): DealtNight {
  // All on one side of the solid, so that one view shows them.
  const middle = dice.pick(roomsOf(DISTRICT))
  const near = roomsOf(DISTRICT).filter((room) => alleysBetween(middle, room) <= 2)
  const drawn = dice.shuffled(near).slice(0, LIT_ROOMS)
  const rooms = drawn.toSorted((a, b) => a - b)
  const [wumpus, ...others] = drawn as [Room, ...Room[]]

  const honest = dice.shuffled(everybody.filter((seat) => !bought.includes(seat)))
  const misinformed = happens(dice, odds.wrong) ? honest.slice(0, 1) : []
  const muddled = misinformed.length > 0 && happens(dice, odds.muddle)
  const rivals = happens(dice, odds.twoRivals) ? 2 : 1
  const lead = 1 + Math.floor(odds.wideLead / 100) + Number(happens(dice, odds.wideLead % 100))
  const behind = misinformed.length + Math.min(lead, widestLead(everybody.length, misinformed.length))

  const struck = everybody.map((seat): Room[] => (misinformed.includes(seat) ? [wumpus] : []))
  const sizes = everybody.map(() => dice.pick(odds.strikes))
  const strike = (room: Room, tips: number, spared: Seat[] = []) => {
    const spare = (seat: Seat) => sizes[seat]! - struck[seat]!.length
    const able = dice
      .shuffled(everybody)
      .filter(
        (seat) =>
          struck[seat]!.length < MOST_STRIKES && !struck[seat]!.includes(room) && !spared.includes(seat),
      )
    for (const seat of able.sort((a, b) => spare(b) - spare(a)).slice(0, tips)) struck[seat]!.push(room)
  }
  // A wrong informant sends the squad somewhere, as a forger does.
  strike(others[0]!, muddled ? 1 : behind, misinformed)
  for (const room of others.slice(1)) strike(room, behind)
  for (const room of others.slice(rivals)) strike(room, 1)
  const tips = struck.map((own, seat) => {
    const spare = dice.shuffled(others.slice(rivals).filter((room) => !own.includes(room)))
    const all = [...own, ...spare].slice(0, Math.max(own.length, sizes[seat]!))
    return rooms.filter((room) => !all.includes(room))
  })
  const forgeries = everybody.map((seat) =>
    bought.includes(seat) ? forgeriesFor(dice, seat, { rooms, tips }, wumpus) : [],
  )
  return { rooms, wumpus, tips, forgeries }
}

/** One for each of the two rooms that run his closest. Each leaves as many rooms as the true tip, so that its size tells nothing. */
function forgeriesFor(
  dice: Dice,
  seat: Seat,
  { rooms, tips }: Pick<DealtNight, 'rooms' | 'tips'>,
  wumpus: Room,
): Forgery[] {
  const own = tips[seat]!
  const wrong = dice.shuffled(rooms.filter((room) => room !== wumpus))
  const first = leaders({ rooms: wrong, tips })[0]!
  const second = leaders({ rooms: wrong.filter((room) => room !== first), tips })[0]!
  return dice
    .shuffled([
      [first, second],
      [second, first],
    ] as const)
    .map(([towards, away]) => {
      const rest = wrong.filter((room) => room !== towards && room !== away)
      const preferred = [
        towards,
        ...rest.filter((room) => own.includes(room)),
        ...rest.filter((room) => !own.includes(room)),
        away,
      ]
      return { towards, tip: preferred.slice(0, own.length).sort((a, b) => a - b) }
    })
}
