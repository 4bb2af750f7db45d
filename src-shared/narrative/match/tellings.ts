import type { DeathCause, Species } from '../../wumpi/terms'

// Lines are short, because they are read against the clock. A word in braces is filled in by the narrator.

export type Tellings = readonly string[]

const DETECTIVE = {
  started: [
    'Warehouse {room}. One revolver, no backup, and everybody in the district wants to be the last one in it.',
    'The cab drops you at {room} and does not wait for the tip. Somebody out here is hungry.',
    'You let yourself into {room} and count your rounds by feel. Other people are counting theirs.',
    'Midnight, warehouse {room}. The captain said to stay home. The captain has a new car.',
  ],
  moved: [
    'You keep to the wall as far as {room}.',
    'Wet rope and empty crates in {room}.',
    'Across the alley, collar up, into {room}.',
    'The lock on {room} gave up years ago.',
    'You try {room}. The door sticks, then gives.',
    'Into {room}, gun first.',
    'By {room} your shoes are taking on water.',
    'A short walk in the rain ends at {room}.',
  ],
  returned: [
    'Those are your own footprints, in {room}.',
    'Back in {room}. It has not improved.',
    'You double back to {room}.',
    'So {room} is where you left that matchbook.',
  ],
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
  credited: [
    '{victim} goes down, and you feel ten years younger. You gain {share}.',
    'That closes the file on {victim}. You gain {share}.',
    '{victim} will not be needing that energy. You gain {share}.',
  ],
  weak: [
    'Your eyelids weigh a pound each. Find somebody, soon.',
    'The night is wearing through you. Little energy is left.',
    'You are running on the memory of coffee.',
  ],
  dawn: [
    'Dawn. Grey light finds every hole in the roof, and it drains you fast.',
    'Dawn comes up like a bill. Everybody pays, by the second.',
  ],
  won: [
    'Nobody left but you. You light a cigarette, and the flame is yellow. You had forgotten yellow.',
    'The district goes quiet. Then the bricks turn red, one street at a time. You won.',
    'Last one standing. The report can wait: there is colour in the sky.',
  ],
} satisfies Record<string, Tellings>

export type Moment = keyof typeof DETECTIVE

const BOSS: Record<Moment, Tellings> = {
  started: [
    'Warehouse {room} is yours. So are the other nineteen, and there are people in them.',
    'You send the driver home from {room}. Some meals a boss gets for himself.',
    'You hang your coat in {room} and tuck in a napkin. There are guests in the district.',
    'Midnight in {room}. You skipped lunch for this.',
  ],
  moved: [
    'You stroll into {room}. You own it.',
    'The door of {room} knows better than to stick.',
    'The rain steps aside as far as {room}.',
    'You fill the doorway of {room}, then the room.',
    'Your name is on the crates in {room}, misspelt for the taxman.',
    'You look in on {room}.',
    'Good shoes, a bad alley, and {room}.',
    'The rats leave {room} as you arrive.',
  ],
  returned: [
    'Your cigar is still going in {room}.',
    'Back to {room}. A landlord likes to call twice.',
    'You circle round to {room}.',
    'You have been through the cupboards of {room} before.',
  ],
  humanNear: [
    'Wet wool and a city salary. A detective, next door.',
    'A detective, one alley over. Your stomach noticed first.',
    'Next door a detective thumbs back a hammer.',
    'Shoe leather and nerves. There is a detective next door.',
  ],
  humanHere: [
    'A detective is in this room. Manners are manners: step out, and come back in.',
    'A detective, here, close enough to salt. You only eat on the way in.',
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
  credited: [
    '{victim} was a little stringy. You gain {share}.',
    'You fold your napkin and think kindly of {victim}. You gain {share}.',
    'You will send flowers for {victim}. You gain {share}.',
  ],
  weak: [
    'Your waistcoat hangs loose. Little energy is left.',
    'You catch yourself eyeing the crates. Eat or rest, soon.',
    'Hunger has a hand on your shoulder.',
  ],
  dawn: [
    'Dawn. Daylight is bad for business, and worse for you. Rest is no use now.',
    'Dawn, and honest people will be up soon. It burns energy by the second.',
  ],
  won: [
    'Nobody left but you. You decide to give the city its colours back, and to charge for them.',
    'The district is yours, and so is the sunrise. You won.',
    'Last one at the table. You loosen your belt and watch the roofs turn gold.',
  ],
}

export const SIDES: Record<Species, Record<Moment, Tellings>> = { human: DETECTIVE, wumpus: BOSS }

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
  provisional: ['{result} Somebody has gone silent, and may yet turn up alive.'],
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

/** Fills in one pass, so that a name which looks like a blank stays a name. */
export const filled = (telling: string, blanks: Record<string, string | number>): string =>
  telling.replace(/\{(\w+)\}/g, (_, blank: string) => String(blanks[blank]))
