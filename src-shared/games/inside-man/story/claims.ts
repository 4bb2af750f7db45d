import type { Dice } from '../../../base/random'
import { listOf } from '../../../base/text'
import { roomsOf, type Room } from '../../../cave/cave'
import { alleysBetween, DISTRICT } from '../deal'
import type { Tip } from '../terms'

/** Something about the map. `text` follows "he's". The others have a bit for each room. */
interface Claim {
  text: string
  mentions: number
  allows: number
}

const ROOMS = roomsOf(DISTRICT)
const ALLEYS = ['', 'one alley', 'two alleys', 'three alleys']

const bitsOf = (rooms: readonly Room[]) => rooms.reduce((bits, room) => bits | (1 << room), 0)
const claim = (text: string, mentions: Room[], fits: (room: Room) => boolean): Claim => ({
  text,
  mentions: bitsOf(mentions),
  allows: bitsOf(ROOMS.filter(fits)),
})

const byDistance = (say: (alleys: string) => string, fits: (apart: number, alleys: number) => boolean) =>
  ROOMS.flatMap((from) =>
    [1, 2, 3].map((alleys) =>
      claim(`${say(ALLEYS[alleys]!)} ${from}`, [from], (room) => fits(alleysBetween(from, room), alleys)),
    ),
  )

/** By family, so that no one sort of claim crowds out the others. */
const everyClaim = (): Claim[][] => [
  byDistance(
    (alleys) => `within ${alleys} of`,
    (apart, alleys) => apart <= alleys,
  ),
  byDistance(
    (alleys) => `more than ${alleys} from`,
    (apart, alleys) => apart > alleys,
  ),
  byDistance(
    (alleys) => `exactly ${alleys} from`,
    (apart, alleys) => apart === alleys,
  ),
  ROOMS.flatMap((near) =>
    ROOMS.map((far) =>
      claim(
        `nearer to ${near} than to ${far}`,
        [near, far],
        (room) => alleysBetween(near, room) < alleysBetween(far, room),
      ),
    ),
  ),
  [
    claim('at an odd number', [], (room) => room % 2 === 1),
    claim('at an even number', [], (room) => room % 2 === 0),
    ...ROOMS.flatMap((bound) => [
      claim(`at a number above ${bound}`, [bound], (room) => room > bound),
      claim(`at a number below ${bound}`, [bound], (room) => room < bound),
    ]),
  ],
]
let families: Claim[][] | undefined

/** Three different ways to end "he's", each of which leaves just the tip's rooms among those lit. Their order means nothing. */
export function claimsFor(dice: Dice, lit: readonly Room[], tip: Tip): string[] {
  const [litBits, tipBits] = [bitsOf(lit), bitsOf(tip)]
  const matching = (mentionable: number) =>
    dice
      .shuffled((families ??= everyClaim()))
      .map((family) =>
        family.filter(({ mentions, allows }) => (allows & litBits) === tipBits && !(mentions & ~mentionable)),
      )
      .flatMap((family) => (family.length > 0 ? dice.pick(family).text : []))
  // A room that is not lit is one more number to take in, so it is the last resort.
  const onTheMap = [...new Set([...matching(litBits), ...matching(bitsOf(ROOMS)).slice(0, 1)])].slice(0, 2)
  const struck = lit.filter((room) => !tip.includes(room))
  const plain = dice.shuffled([
    `not in ${listOf(struck, 'or')}`,
    `in ${listOf(tip, 'or')}`,
    `staying out of ${listOf(struck)}`,
  ])
  return dice.shuffled([...onTheMap, ...plain].slice(0, 3))
}
