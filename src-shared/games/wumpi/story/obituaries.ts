import { Dice } from '../../../base/random'
import type { DeathCause } from '../../../chase/terms'
import { nameOf, namesOf } from '../../../lan/story/facts'
import { SPECIES_TITLES, type Species } from '../../../lan/terms'
import { Deck, type Tellings } from '../../../words/deck'
import type { WumpiPlayer, WumpiView } from '../view'

const CIRCUMSTANCES: Record<DeathCause, Tellings> = {
  eaten: [
    'At dinner, with {killers}.',
    'Suddenly, as the guest of {killers}.',
    'In one sitting, by {killers}.',
    'Eaten by {killers}, without mustard.',
  ],
  shot: [
    'Of lead, supplied by {killers}.',
    'After a short ricochet, from {killers}.',
    'Shot by {killers}.',
    'Ventilated by {killers}.',
    'At the wrong end of an alley from {killers}.',
  ],
  self: ['By their own round, the long way about.', 'Of their own marksmanship.'],
  pit: ['After a short fall through a rotten floor.', 'In a cellar, without using the stairs.'],
  boredom: ['Peacefully, of boredom.', 'Of boredom, on duty.'],
  hunger: ['Of hunger, between meals.', 'Of hunger, after a life of plenty.'],
  left: ['Left town, with no forwarding address.', 'Left early, and is presumed dead.'],
}

const LAST_WORDS: Record<Species, Tellings> = {
  human: [
    'Leaves a hat.',
    'Survived by a bar bill.',
    'The desk has been reassigned.',
    'Two weeks short of a pension.',
    'The landlady asks about the rent.',
    'No flowers; the precinct has no vase.',
    'Had a hunch.',
    'The typewriter goes to a niece.',
  ],
  wumpus: [
    'Mourned by three judges.',
    'Survived by four lawyers.',
    'A legitimate businessman.',
    'Twelve pallbearers are sought.',
    'The tailor is inconsolable.',
    'Never convicted.',
    'City Hall closes for the day.',
    'Gave freely to juries.',
  ],
}

export interface Obituary {
  id: string
  name: string
  /** What follows the name in the column. */
  text: string
}

/** A dead player's notice, which reads the same on every screen at the table. Null for the living. */
export function obituaryOf(player: WumpiPlayer, match: WumpiView): Obituary | null {
  if (!player.cause) return null
  const { id, species, killers } = player
  // Dealt by seat, so that the notices in a column read as little alike as they can.
  const seat = match.players.findIndex((other) => other.id === id)
  const dealt = (tellings: Tellings) => Dice.from(`${match.id}`).shuffled(tellings)[seat % tellings.length]!
  const how = new Deck(id).draw([dealt(CIRCUMSTANCES[player.cause])], { killers: namesOf(killers, match) })
  const text = `${SPECIES_TITLES[species]}. ${how} ${dealt(LAST_WORDS[species])}`
  return { id, name: nameOf(id, match), text }
}
