import type { Species } from '../../lan/terms'
import type { Tellings } from '../../words/deck'

// The same moments, as a detective and as a mob boss live them.

const DETECTIVE = {
  humanNear: [
    'Cheap tobacco next door. Another detective, and not your partner.',
    'Gun oil and bad coffee, one alley over. A detective.',
    'Next door a detective is trying not to cough.',
  ],
  humanHere: [
    'There is another detective in this room, breathing through his mouth.',
    'A second trench coat drips on this floor. A detective, in here with you.',
  ],
  wumpusNear: [
    'Cigar smoke under the door. A boss is one alley away.',
    'Bay rum and raw steak. There is a boss next door.',
    'A boss next door. You can smell what the suit cost.',
    'Next door something heavy cracks its knuckles. A boss.',
  ],
  wumpusHere: [
    'A boss is in this room. He has to step out and come back to make it official.',
    'You share the dark with a boss. He only eats on his way in.',
  ],
  wumpusResting: [
    'Snoring from {room}. A boss, with his shoes off.',
    'A boss is sleeping off dinner in {room}.',
    'In {room} a boss has put his hat over his face.',
  ],
  missed: [
    'Whoever it was had just left. The wall takes it for them.',
    'A heartbeat late. You hit the place where somebody had been.',
    'You hole a coat-tail on its way out of the door.',
  ],
} satisfies Record<string, Tellings>

type Moment = keyof typeof DETECTIVE

const BOSS: Record<Moment, Tellings> = {
  humanNear: [
    'Wet wool and a city salary. A detective, next door.',
    'A detective, one alley over. Your stomach noticed first.',
    'Next door a detective thumbs back a hammer.',
    'Shoe leather and nerves. There is a detective next door.',
  ],
  humanHere: [
    'A detective is in this room. Manners are manners: to eat, you must leave and come back.',
    'A detective, here, close enough to salt. You only eat on the way in: leave, and come back.',
  ],
  wumpusNear: [
    'Another boss next door, smoking your brand.',
    'The competition is one alley over. A boss.',
    'You know that cologne. Another boss, next door.',
  ],
  wumpusHere: [
    'Another boss is in this room. You ask after his mother.',
    'Two bosses in one room, and one chair.',
  ],
  wumpusResting: ['Another boss is snoring in {room}.', 'The competition has its feet up in {room}.'],
  missed: [
    'Your teeth meet on nothing. Dinner had just left.',
    'The chair is still warm. That is all you get.',
    'You come away with a mouthful of hat.',
  ],
}

export const SIDES: Record<Species, Record<Moment, Tellings>> = { human: DETECTIVE, wumpus: BOSS }
