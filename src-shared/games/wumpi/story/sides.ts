import type { Species } from '../../../lan/terms'
import type { Tellings } from '../../../words/deck'

// The same moments, as a detective and as a mob boss live them.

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

type Moment = keyof typeof DETECTIVE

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
