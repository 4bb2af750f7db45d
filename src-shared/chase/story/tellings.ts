import type { Tellings } from '../../words/deck'

/** Moments that read the same from either side. */
export const CHASE = {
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
} satisfies Record<string, Tellings>
