// The warnings. Each says what was heard and that it was next door, and none says through which alley.

export const VOICES = [
  'Voices, next door: {victim} was {plea}, and somebody cocked a gun.',
  'Through the wall I heard {victim} say please, and a hammer click back.',
  'One alley over, {victim} was {plea}. A soft voice said, "Do go on, Mr {victim}."',
  'I stopped by {cover}. Next door {victim} was {plea}, to the small, patient click of a revolver.',
  'Two voices, one door away. One was {victim}, {plea}, and the other had been to a good school.',
  'So {informant} was right. I could hear {victim} next door, {plea}.',
  'You can hear it in a voice when a man is on his knees, and {victim} was on his, one alley off.',
  '"Take your time, Mr {victim}," said a voice next door, over the sound of a gun being loaded.',
]

export const VOICES_AGAIN = [
  'The voices again, one door off, and {victim} going hoarse.',
  'Next door, {victim} was still {plea}.',
  'That soft voice came through the wall again, asking {victim} if he was comfortable.',
  'Next door, {victim} had run out of promises and started on prayers.',
  'I could hear the Wumpus from {place} too, taking his time.',
  'One alley away, {victim} had got as far as his childhood.',
  'The voices carried to {place} as well, and {victim}’s was the higher.',
  'One door off, the Wumpus was correcting {victim}’s grammar.',
]

export const CREAK = [
  'I stood by {cover} and heard timber creak next door, with nothing under it.',
  'Down one alley, old boards were creaking with nobody [on them|to blame].',
  'A creak: one of the floors next door was mostly [paint|varnish|habit].',
  'Next door a joist creaked and let go of a [nail|bolt], which was a long time landing.',
  'One warehouse over, the [tide|river] was chewing on a floor and making it creak.',
  'Wet wood creaked, one door beyond {cover}.',
  'One of the neighbours had [dry rot|woodworm|shipworm], and was creaking about it.',
  'A plank creaked next door, the way they do just before the [obituary|inquest].',
  'I leaned on {cover}, and it was a floor next door that creaked.',
  'Something next door creaked like [a bad alibi|a judge’s knees|a cheap coffin].',
  'A [rat|pigeon|cat] crossed a floor next door, and even that made it creak.',
  'I held my breath behind {cover}, and a neighbouring floor let out a creak.',
  'One alley off, a floor was creaking under the weight of [its own dust|the dark].',
  'The creak from next door had a [drop|splash] at the end of it.',
]

export const CREAK_AGAIN = [
  'Timber creaked next door, as it had at {lastCreak}.',
  'I had heard a floor creak from {lastCreak}, and I heard one from here.',
  'A creak next door, and I liked it no better than at {lastCreak}.',
  'More bad timber within earshot, first at {lastCreak} and now here.',
]

export const TWO_CREAKS = [
  'Timber creaked on two sides of {place}.',
  'Two floors next door were creaking, one [answering|interrupting] the other.',
  'I stood by {cover} between two creaks, each a rotten floor.',
  'Two neighbours creaked, so whoever inspected round {place} had been well paid.',
]

export const TYRES = [
  'Tyres rolled on wet [stone|cobbles|tar], one alley away, with no headlights.',
  'I got down behind {cover} as something next door shifted on its tyres.',
  'Next door I heard tyres creep and stop, like a van [waiting for somebody|on tiptoe].',
  'Tyres hissed one alley over, and nobody delivers to {place} at this hour.',
  'An engine idled next door, and a tyre squeaked against a [kerb|bollard|ramp].',
  '[Glass|Grit|A bottle] crunched under a slow tyre, one warehouse over.',
  'Somebody next door was turning a van round [very quietly|by inches], but the tyres told on him.',
  'From behind {cover} I heard tyres, one door away.',
  'One alley off, a set of tyres went through a puddle at [walking|a funeral] pace.',
  'Next door somebody kicked a tyre and asked [the time|for a light|who had the sack].',
  'Exhaust was drifting past {cover}, and next door tyres ticked over the stones.',
  'Four tyres settled next door, as [big men|a crew] climbed aboard.',
  'A handbrake came off next door, and the tyres took [a step|up the slack].',
]

export const TYRES_AGAIN = [
  'Tyres next door, as at {lastTyres}.',
  'I knew that sound from {lastTyres}: tyres, one door away.',
  'There had been tyres within earshot of {lastTyres}, and there were tyres next door now.',
  'Tyres one alley off, and no friendlier than they had sounded from {lastTyres}.',
]

export const TWO_TYRES = [
  'There were tyres on two sides of {place}.',
  'I crouched by {cover} and made it two sets of tyres, in two alleys.',
  'Tyres from one neighbour and tyres from another: rush hour at {place}.',
]
