import type { DeathCause } from '../../../chase/terms'
import type { Tellings } from '../../../words/deck'

export const TELLINGS = {
  carried: [
    'The black van. A sack, a few boots, and the floor of {room}.',
    'The van takes you for a ride and leaves you at {room}.',
    'A door slides open. You wake in {room}, short one hat.',
  ],
  rested: [
    'You put your feet up. Anybody next door can hear where.',
    'You rest your eyes. The snoring carries one alley.',
    'A crate, a cigar, forty winks. The neighbours will know.',
  ],
  noHumans: [
    'No detective is about. A boss may eat any boss with less energy, and dawn is near.',
    'With no detective alive, the truce is off: the bigger boss eats the smaller, and dawn is near.',
  ],
  watchedDawn: ['Dawn comes over the cranes. It will not be long now.', 'Dawn. Whoever is left is fading.'],
  lost: [
    '{name} walks out of the district alone, and wins.',
    'One set of footprints leaves by morning. {name} wins.',
    'The night goes to {name}, who wins and does not stay for the funerals.',
  ],
  drawn: [
    'Nobody walks out. A draw, and a good night for the undertaker.',
    'The rain has the district to itself. A draw.',
  ],
  provisional: [
    '{result} Somebody is out of touch: their game has stopped, or the network between you has, perhaps at your end. The clock waits a little.',
  ],
  walkover: ['{result} The missing are waited for no longer.'],
} satisfies Record<string, Tellings>

export const OWN_DEATHS: Record<DeathCause, Tellings> = {
  eaten: [
    'The door opens, and {killers} with it. You are eaten.',
    'You are eaten by {killers}, with every courtesy.',
    'The last thing you see is a napkin. Eaten, by {killers}.',
  ],
  shot: [
    'You hear it ring off two walls, and not the third. Shot, by {killers}.',
    'You are shot by {killers}. It ruins the suit.',
    'A flash in the alley, and the floor comes up. Shot, by {killers}.',
  ],
  self: [
    'The round comes home. You have shot yourself.',
    'A beautiful ricochet. You have shot yourself in the back.',
  ],
  pit: [
    'The rotten floor lets go. It is a long way to the cellar.',
    'One step, a crack, and no second step. The floor was rotten.',
  ],
  boredom: [
    'You sit down for a minute, and that is that. Dead of boredom.',
    'Nothing happens, and it goes on happening. You die of boredom.',
  ],
  hunger: [
    'You own twenty warehouses and not one sandwich. You die of hunger.',
    'The suit stays up a moment longer than you do. Dead of hunger.',
  ],
  left: [
    'You are out of the match. The district does not hold a place.',
    'You left, and it counts as dying.',
  ],
}

export const OTHER_DEATHS: Record<DeathCause, Tellings> = {
  eaten: [
    'A short scream, far off. {victim} has been eaten by {killers}.',
    '{killers} had {victim} for supper.',
  ],
  shot: ['A shot across the roofs. {killers} got {victim}.', '{victim} stops a round from {killers}.'],
  self: ['{victim} has been shot, by {victim}.', 'A ricochet goes all the way round, and back to {victim}.'],
  pit: [
    'Timber cracks, far off. {victim} has gone through a floor.',
    '{victim} has found a cellar, from above.',
  ],
  boredom: ['{victim} has died of boredom.', '{victim} ran down like a cheap watch. Boredom.'],
  hunger: ['{victim} has died of hunger.', 'A stomach stops growling. Hunger has taken {victim}.'],
  left: ['{victim} has skipped town.', '{victim} leaves the match by the back door.'],
}
