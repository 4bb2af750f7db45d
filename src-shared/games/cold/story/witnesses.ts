import { distancesFrom, type Room } from '../../../cave/cave'
import { formOf } from '../forms/forms'
import { isCount, type Clue } from '../terms'
import type { ColdView } from '../view'
import { Dice } from '../../../base/random'
import { CHARACTERS, COP_RANKS, COP_SAYINGS, SURNAMES } from './cast'
import { capitalised } from '../../../base/text'
import { numberWord, predicate } from '../forms/kinds'

export interface Testimony {
  name: string
  /** Unknown for a witness whom a case file names. */
  trade: string | null
  /** Without quotation marks. */
  words: string
}

/** Seeded by what the detective knows on arriving, which tells a case from most others and gives nothing away. */
export function diceFor({ district, visited, clues }: ColdView, purpose: string): Dice {
  const arrival = clues
    .filter(({ at }) => at === null || at === visited[0])
    .map(({ count, rooms }) => [count, rooms[0]])
  return Dice.from(`cold story:${purpose}:${district.name}:${visited[0]}:${arrival}`)
}

function personIn(view: ColdView, room: Room) {
  const place = view.witnesses.findIndex((witness) => witness.room === room)
  const { cop, name, words } = view.witnesses[place]!
  const cast = diceFor(view, 'cast')
  const surname = cast.shuffled(SURNAMES)[room - 1]!
  const character = cast.shuffled(CHARACTERS)[place % CHARACTERS.length]!
  const copSaying =
    cast.shuffled(COP_SAYINGS)[view.witnesses.slice(0, place).filter((other) => other.cop).length]!
  const dice = diceFor(view, `witness ${room}`)
  return {
    name: name ?? `${dice.pick(cop ? COP_RANKS : character.firstNames)} ${surname}`,
    trade: name ? null : cop ? 'cop' : character.trade,
    saying: cop ? copSaying : name ? '{}.' : dice.pick(character.sayings),
    words,
    cop,
    dice,
  }
}

const names = new WeakMap<ColdView, Map<Room, string>>()

/** The name of a witness whom the detective has met. */
export function witnessName(view: ColdView, room: Room): string {
  const known = names.get(view) ?? new Map<Room, string>()
  names.set(view, known)
  if (!known.has(room)) known.set(room, personIn(view, room).name)
  return known.get(room)!
}

/** Who made a witness's statement, and in what words. */
export function testimonyOf(view: ColdView, clue: Clue): Testimony {
  const { name, trade, saying, words, cop, dice } = personIn(view, clue.at!)
  const said = spoken(view, clue, cop, dice)
  return { name, trade, words: words ?? saying.replace('{}', capitalised(said)).replace('{l}', said) }
}

function spoken(view: ColdView, clue: Clue, cop: boolean, dice: Dice): string {
  const { about, at, kind, rooms } = clue
  if (about === 'distance') {
    const alleys = distancesFrom(view.district.cave, at!).get(rooms[0]!)!
    const far = `${numberWord(alleys)} alley${alleys > 1 ? 's' : ''}`
    return dice.pick([
      `the Wumpus is exactly ${far} from this door`,
      `the shortest way from here to the Wumpus is ${far}`,
    ])
  }
  if (isCount(clue) && clue.nearer) {
    const [near, far] = clue.nearer
    return dice.pick([
      `the Wumpus is nearer to ${near} than to ${far}`,
      `the Wumpus sends out to ${near} for his supper, because it’s a shorter walk than ${far}`,
    ])
  }
  const walk =
    about === 'beat' && (cop ? 'my beat' : dice.pick(['my round', 'my way home', 'the way I came']))
  const round = about === 'block' && dice.pick(['on', 'round'])
  const place = (some: readonly Room[]) =>
    walk
      ? `on ${some.join() === rooms.join() ? walk : 'the way back'}`
      : round
        ? `${round} ${some.join() === rooms.join() ? 'that' : 'the other'} block`
        : 'within two alleys of here'
  if (isCount(clue) && kind !== 'wumpus' && clue.count > 0) {
    const { count } = clue
    if (about !== 'nearby' && count < rooms.length && dice.between(0, 1) === 0)
      return `${place(rooms)}, ${numberWord(count)} of the ${numberWord(rooms.length)} ${predicate(kind, true, count > 1)}`
    if (kind === 'empty' && about === 'nearby')
      return `${place(rooms)}, not counting this one, ${numberWord(count)} ${count > 1 ? 'rooms are' : 'room is'} empty`
  }
  return dice.pick(formOf(clue).spoken(clue, place))
}
