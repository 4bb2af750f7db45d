// Walking and listening.

export const WALKED = [
  'I took the alley to {room}.',
  'I crossed to {room}, keeping out of the lamplight.',
  'The door of {room} was not locked. I went in low.',
  'Forty wet paces to {room}.',
  'I followed the gutter down to {room}.',
  'I tried {room}, gun first.',
  'Over a fence and into {room}.',
  'A cat left {room} as I came in. It did not look back.',
  'I slid along the wall to {room} and put my shoulder to the door.',
  'Next was {room}. The hinges had an opinion about it.',
  'I ducked under a loading hook and into {room}.',
  'The alley ran out at {room}, so I did too.',
  'I went on to {room}, with the rain down my neck.',
  'Somebody had chalked a cross on {room}. I went in anyway.',
]

export const RETURNED = [
  'Back to {room}. My footprints had not dried.',
  '{room} again. My own cigarette end was there to meet me.',
  'I doubled back to {room}.',
  'I knew {room} by the drip in the corner.',
  'I went back through {room}. Nobody had tidied.',
  '{room}, as I had left it.',
  'I retraced my steps to {room}. It is most of the job.',
]

export const HAUNTED = [
  '{room} once more. They would be wanting rent.',
  'Back in {room}. The rats had stopped getting up.',
  '{room}. I could have drawn it from memory by now.',
  'I was wearing a groove in the floor of {room}.',
]

export const LOOPED = [
  'The alley bent, bent again, and delivered me to {room}, where I had started.',
  'I walked a long way to arrive at the other door of {room}.',
  'That alley was a crook like everyone else. It brought me back to {room}.',
]

export const QUIET = [
  'Nothing but rain on the roof.',
  'I listened. The neighbours had nothing to say.',
  'Quiet, on all three sides.',
  'Only my watch, ticking.',
  'Not a sound. I took it as a kindness.',
  'A foghorn, miles off. Nothing nearer.',
  'The place was as still as a paid witness.',
  'No voices, no timber, no tyres.',
  'All I could hear was my coat dripping.',
]

export const VOICES = [
  'Voices, next door. A man was begging. Somebody cocked a gun.',
  'Through the wall a man said please, and kept saying it. A hammer clicked back.',
  'One alley over, somebody was promising to have the money by Friday. A gun was cocked in reply.',
  'I heard a man pleading about his children, and the small, patient click of a revolver. The Wumpus was close.',
  'Two voices, near. One was sobbing. The other was soft, well bred, and thumbing back a hammer.',
  'Next door a man swore on his mother that he had told no one. I heard the gun being cocked over it.',
  'A voice came down one of the alleys, begging for another day. Then the click. He was one door away.',
  'Somebody close by was on his knees; you can hear it in a voice. Somebody else was readying a pistol.',
]

export const VOICES_AGAIN = [
  'The voices again, one door off. The begging had gone hoarse.',
  'He was next door. The poor devil with him was still talking.',
  'That soft voice again, just through the wall.',
  'Voices. The man had run out of promises and started on prayers.',
  'I could hear the Wumpus from here too. He was taking his time.',
]

export const CREAK = [
  'Timber creaked next door: a floor with nothing under it.',
  'Down one alley, old boards were creaking with nobody on them.',
  'A creak, close by. One of these floors was mostly paint.',
  'I heard a joist creak and let go of a nail. It was a long time landing.',
  'Somewhere next door the tide was chewing on a floor. I could hear it creak.',
  'Wet wood creaked, one warehouse over.',
  'One of the neighbours had dry rot, and was creaking about it.',
  'A plank creaked nearby, the way they do just before the obituary.',
]

export const TWO_CREAKS = [
  'Timber creaked on two sides. Two of the three alleys ended in a drop.',
  'Two floors were creaking, one answering the other.',
  'A creak from one warehouse, then a creak from another. Both rotten floors were my neighbours.',
  'Creaking, twice over. Whoever inspected this block had been well paid.',
]

export const TYRES = [
  'Tyres rolled on wet stone, one alley away, with no headlights.',
  'Next door, something heavy shifted on its tyres.',
  'I heard tyres creep and stop. A van, waiting for somebody.',
  'Tyres hissed close by. Nobody delivers at this hour.',
  'An engine idled nearby, and a tyre squeaked against a kerb.',
  'Glass crunched under a slow tyre, one warehouse over.',
  'Somebody next door was turning a van round very quietly. The tyres gave him away.',
]

export const TWO_TYRES = [
  'Tyres on two sides. Both vans were working this block.',
  'Two sets of tyres, in two different alleys.',
  'I heard tyres from one warehouse and tyres from another. Rush hour.',
]

export const SNATCHED = [
  'A black van slid its door open. They took me for a rival firm, and explained their position with a tyre iron.',
  'Four hands came out of a black van. "Tell your boss this is our block," one said, and the others punctuated.',
  'Headlights, a sack, the floor of a van. They thought I was the competition. I was in no shape to correct them.',
  'The gang in the black van wanted to know who had sent me to muscle in. They asked for about a mile.',
  'I walked into the side of a black van, then into the men who came with it. They had me down as somebody’s new enforcer.',
  'A black van was waiting. Its crew mistook me for a man who had been cutting into their trade, and beat him soundly.',
]

export const SNATCHED_TWICE = [
  'A van, for the second time tonight. They found the bruises from before and went over them.',
  'My second ride of the night. "You again," said the one with the rings.',
  'Another van, another sack. This one smelled of onions.',
  'The second beating was shorter. I think they had heard about the first.',
]

export const SNATCHED_OFTEN = [
  'A van again. I held out my wrists to save time.',
  'One more ride. I was getting to know the springs.',
  'The van door opened, and somebody had saved my place.',
]

export const SNATCHED_ONWARD = [
  'They threw me out at the feet of another crew, who picked me up and started over.',
  'I had hardly hit the ground when a van took me again.',
  'Out of one door and in at the next. The beating carried on where it had left off.',
]

export const DUMPED = [
  'They rolled me out at {room} without slowing down.',
  'I came to in {room}, with my hat thrown after me.',
  'The ride ended at {room}. They left me the revolver, as an insult.',
  'I landed in {room} and counted my teeth.',
  'When the sack came off, the number on the wall was {room}.',
  'They dumped me at {room}, like a parcel nobody had signed for.',
]

export const DUMPED_KNOWN = [
  'They dumped me in {room}. At least I knew the floor.',
  'I came to in {room}, next to my own footprints.',
  'The ride ended at {room}, where I had been before, in better health.',
]

export const BUMPED = [
  'I walked straight into the Wumpus. For a second we were both too surprised to be professional.',
  'A big man in a beautiful coat turned round. It was him, close enough to brush.',
  'I trod on a very expensive shoe. The Wumpus was in it.',
]

export const BUMPED_AND_SPARED = [
  'His men hustled him out by an alley before anyone thought of shooting me.',
  'The lamp went over, and when I found my matches he was gone.',
  'He does not care for surprises. He left, and I did not see which way.',
]
