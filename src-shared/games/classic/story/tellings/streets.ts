// Walking, and being driven.

export const WALKED = [
  'I took the alley to {room}, {place}.',
  'I crossed to {room}, {place}, keeping out of the lamplight.',
  'Nobody had locked {room}, {place}.',
  '[Forty|Thirty|Sixty] wet paces to {room}, {place}.',
  'The gutter led down to {room}, {place}.',
  'I tried {room}, {place}, gun first.',
  'Over a fence and into {room}, {place}.',
  'A cat was leaving {room}, {place}, as I came in.',
  'I put my shoulder to {room}, {place}.',
  'Next was {room}, {place}.',
  'I ducked under a loading hook into {room}, {place}.',
  'The alley ran out at {room}, {place}.',
  'Warehouse {room} was {place}.',
  'A match showed me {room}, {place}.',
  'I got into {room}, {place}, by the [coal hole|fire escape|fanlight].',
  'From {lastPlace} I cut through to {room}, {place}.',
  'I gave up on {lastPlace} and tried {room}, {place}.',
  'Behind {lastPlace} was {room}, {place}.',
  'A plank over a drain took me to {room}, {place}.',
  'Number {room} turned out to be {place}.',
  'On to {room}, {place}.',
  'My skeleton key had met {room}, {place}, before.',
]

export const RETURNED = [
  'Back at {room}, {place}, my footprints had not dried.',
  'My own cigarette end was waiting for me at {room}, {place}.',
  'I doubled back to {room}, {place}.',
  'Nobody had tidied {room}, {place}, since I left it.',
  'I retraced my steps, which is most of the job, to {room}, {place}.',
  'Back to {room}, and past {cover} the other way.',
  'I nodded to {cover} on my way back into {room}.',
]

export const HAUNTED = [
  'One more visit to {place} and they would be wanting rent.',
  'The rats in {place} had stopped getting up for me.',
  'By now I could have drawn {place} from memory.',
  'I was wearing a groove in the floor of {place}.',
]

export const LOOPED = [
  'The alley bent, bent again, and delivered me back to {place}.',
  'I walked a long way to arrive at the other door of {place}.',
  'That alley was a crook like everyone else, and brought me back to {place}.',
]

/** For a stretch with no warning in it. */
export const QUIET = [
  'All this quiet was coming out of {victim}’s time.',
  'I began to wonder whether {informant} had got the night wrong.',
  'If {victim} was still talking, it was not round here.',
  'So far {informant} had got me nothing but exercise.',
  'I thought about {victim}, and walked faster.',
  'All the way from {firstPlace}, and only wet feet to show for it.',
  'Nothing at {lastPlace}, and more of it here.',
  'Wherever they had {victim}, they had picked it for the privacy.',
]

export const SNATCHED = [
  'A black van slid its door open, and a crew who took me for [a rival firm|the competition] explained their position with a [tyre iron|pick handle].',
  'Four hands came out of a black van marked [FRESH BREAD|PIANOS MOVED|FAMILY BUTCHER], and put me inside.',
  'Headlights, a sack, the floor of a van, and somebody’s [boots|knees|lunch] on my neck.',
  'The gang in the black van wanted to know who had sent me to muscle in, and asked for about [a mile|ten blocks].',
  'I walked into the side of a black van, and then into the [men|brothers] who came with it.',
  'A van was waiting behind {cover}, and its crew had me down as somebody’s new enforcer.',
  'I told the men in the van that I was looking for {victim}, and they hit me for both of us.',
  'I showed the van’s crew my badge, and they [laughed until they had to hit me|showed me theirs].',
]

export const SNATCHED_AGAIN = [
  'Another van, and they went over the bruises from {lastRide}.',
  '"Didn’t we do you at {lastRide}?" said the one with the rings, and opened the van.',
  'This van’s sack smelled of [onions|fish meal|the last man], which made a change from the one at {lastRide}.',
  'The beating in this van was shorter, as they had heard about the one at {lastRide}.',
  'There was a van behind {cover}, and I held out my wrists to save time.',
]

export const SNATCHED_ONWARD = [
  'They threw me out at the feet of another crew, who [picked me up and started over|had their own van].',
  'I had hardly hit the [ground|cobbles] when a van took me again.',
  'Out of one van and into the next, like [laundry|a parcel].',
]

export const DUMPED = [
  'They rolled me out at {room}, {place}, without slowing down.',
  'I came to in {room}, {place}, with my hat thrown after me.',
  'They left me at {room}, {place}, and left me the revolver as an insult.',
  'I landed in {room}, {place}, and counted my teeth.',
  'When the sack came off I was in {room}, {place}.',
  'They delivered me to {room}, {place}, and nobody signed.',
]

export const DUMPED_KNOWN = [
  'They dumped me in {room}, {place}, where at least I knew the floor.',
  'I came to in {room}, {place}, next to my own footprints.',
  'The ride ended at {room}, {place}, where I had been before in better health.',
]

export const BUMPED = [
  'I came round {cover} and walked straight into the Wumpus.',
  'A big man in a beautiful coat looked up from {victim}, and it was the Wumpus.',
  'Beside {cover} I trod on a very expensive shoe, with the Wumpus in it.',
]

export const BUMPED_AND_SPARED = [
  'His men hustled him and {victim} out by an alley before anyone thought of shooting me.',
  'The lamp went over, and when I found my matches he was gone, and so was {victim}.',
  'He does not care for surprises, so he took {victim} and left, I did not see which way.',
]
