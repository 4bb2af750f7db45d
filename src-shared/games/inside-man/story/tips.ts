import { Dice } from '../../../base/random'
import type { Course } from '../course'
import { NIGHTS } from '../numbers'
import type { Seat } from '../terms'
import type { Episode, ToldTip } from '../view'
import { claimsFor } from './claims'
import { INFORMANTS } from './informants'

/** A table goes through them all before one is offered again. Who is offered which is secret. */
function informantsFor({ table, number }: Episode, seed: string, seats: number): string[] {
  const all = Dice.from(`informants ${table}`).shuffled(INFORMANTS)
  const count = 3 * NIGHTS * seats
  const share = Array.from({ length: count }, (_, place) => all[(number * count + place) % all.length]!)
  return Dice.from(`sources ${seed}`).shuffled(share)
}

/** By seat, the three things that it may say tonight. `seed` is the secret one, so that a wording cannot be traced to its button. */
export function wordingsOf(episode: Episode, seed: string, course: Course, night: number): ToldTip[][] {
  const sources = informantsFor(episode, seed, course.seats)
  const dice = Dice.from(`claims ${seed} ${night}`)
  const { rooms } = course.deal.nights[night]!
  return Array.from({ length: course.seats }, (_, seat: Seat) => {
    const offered = course.tipsOnOffer(night, seat)
    const claims = new Map([...new Set(offered)].map((tip) => [tip, claimsFor(dice, rooms, tip)]))
    return offered.map((tip, choice) => ({
      rooms: tip,
      text: `${sources[3 * (night * course.seats + seat) + choice]} he’s ${claims.get(tip)![choice]}.`,
    }))
  })
}
