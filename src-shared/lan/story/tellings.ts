import type { DeathCause } from '../terms'
import type { Blanks, Tellings } from '../../words/deck'
import type { StoryLine } from '../../words/story-line'

export type Passage = [tone: StoryLine['tone'], tellings: Tellings, blanks?: Blanks]

// Lines are short, because they are read against the clock. A word in braces is filled in by the narrator.

/** Moments that only one side can have, or that read the same from all. */
export const COMMON = {
  joined: ['{name} is in town.', '{name} steps off the night train.', '{name} comes in out of the rain.'],
  departed: ['{name} has left town.', '{name} pays up and goes.', 'No more word from {name}.'],
  countdown: [
    'Chairs scrape back. The match is about to start.',
    'Hats on. The match is about to start.',
    'Somebody kills the lights. The match is about to start.',
  ],
  watching: [
    'You take a window seat over the district. News reaches it late.',
    'You watch from the water tower, with a flask. Everything you see is a little stale.',
  ],
  pit: [
    'A cold draft. Next door the floor is rotten.',
    'Timber creaks next door, with nobody on it. A rotten floor.',
    'Cellar air, from a rotten floor one alley over.',
  ],
  wombat: [
    'Exhaust fumes. The black van is idling next door.',
    'Tyres on wet stone: the black van, one alley over.',
    'Hot rubber. The black van is next door.',
  ],
  carried: [
    'The black van. A sack, a few boots, and the floor of {room}.',
    'The van takes you for a ride and leaves you at {room}.',
    'A door slides open. You wake in {room}, short one hat.',
  ],
  struck: [
    'You fire {flight}. Somebody is standing at the end of it.',
    'The round sings {flight} and finds company.',
    'One shot, {flight}. It does not sound like brick.',
  ],
  wasted: [
    'You fire {flight} and kill a crate.',
    'The round rattles {flight}. Nobody home.',
    'One shot, {flight}. Only the echo comes back.',
    'You put a hole in the dark {flight}. The dark can take it.',
  ],
  pounced: [
    'Somebody is home in {room}. You do not knock.',
    'You come through the door of {room} with your mouth open.',
    'Table for one, in {room}.',
  ],
  burstIn: [
    'The door comes off its hinges. A boss.',
    'A boss fills the doorway.',
    'The lamp swings. A boss has come in.',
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
  awaited: ['{result} Somebody’s last seconds have yet to come in.'],
  series: ['That is {wins} wins: the series goes to {names}.'],
  classicOnly: [
    '{name} cannot see this table: their release has no turf war. They can update, or play last one standing.',
  ],
  oneWay: ['You hear {name}, but nothing that you send gets there. {name} is counted out until it does.'],
  walkover: ['{result} The missing are waited for no longer.'],
  overturned: ['The walkover is void: the missing were alive, and had counted this side out too.'],
  doubted: ['The books do not add up: {name} claims {claim}. It is not believed.'],
  resumed: [
    'The missing player turns up, alive. The match is back on.',
    'Hold the front page: somebody is not dead. The match is back on.',
  ],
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
