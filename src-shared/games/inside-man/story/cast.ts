import { Dice } from '../../../base/random'
import { listOf } from '../../../base/text'
import type { Room } from '../../../cave/cave'
import type { MatchRecord } from '../../../lan/match-record'
import { nameOf } from '../../../lan/story/facts'
import { seatName } from '../../../lan/story/record'
import { Deck, type Blanks, type Tellings } from '../../../words/deck'
import type { Board, PastNight, Seat } from '../terms'
import type { Episode, InsideManRecord, InsideManView, NightReport, ToldTip } from '../view'

/** Who is in a match. None of it is secret, so every screen and the replay tell it in the same words. */
export interface Cast extends Episode {
  names: readonly string[]
}

export const castOf = (match: InsideManView): Cast => ({
  ...match.party!.episode,
  names: match.players.filter(({ inMatch }) => inMatch).map(({ id }) => nameOf(id, match)),
})

export const castOfRecord = (record: MatchRecord & InsideManRecord): Cast => ({
  ...record.episode,
  names: record.seats.map((_, seat) => seatName(record, seat)),
})

export const namesOf = ({ names }: Cast, seats: readonly Seat[]): string =>
  listOf(seats.map((seat) => names[seat]!))

/** The `place`th of the `count` tellings that a match may take from a list. A table goes through them all before it repeats one. */
export function tell(
  { table, number }: Cast,
  tellings: Tellings,
  [place, count]: [number, number],
  blanks?: Blanks,
): string {
  const turn = number * count + place
  const telling = Dice.from(`${table} ${tellings[0]}`).shuffled(tellings)[turn % tellings.length]!
  return new Deck(`${table} ${turn}`).draw([telling], blanks)
}

export const boardOf = ({ rooms, tips }: { rooms: readonly Room[]; tips: readonly ToldTip[] }): Board => ({
  rooms,
  tips: tips.map((tip) => tip.rooms),
})

export const pastOf = (night: NightReport): PastNight => ({ ...night, ...boardOf(night) })

/** "Not 3 or 7". */
export const ruledOut = (lit: readonly Room[], left: readonly Room[]): string =>
  `Not ${listOf(
    lit.filter((room) => !left.includes(room)),
    'or',
  )}`
