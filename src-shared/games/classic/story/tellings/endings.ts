import type { Outcome } from '../../terms'

export const WON = [
  'Something heavy sat down in the dark and did not get up.',
  'The soft voice stopped in the middle of a word, and a dozen hired men resigned.',
  'The Wumpus looked at the hole in his waistcoat as if it were a bill.',
  'I heard his cigar hiss in a puddle, and his men scatter like dropped change.',
  'He went down like a bank, and his men did not stay for the audit.',
  'A gun clattered on concrete, and it was his.',
  'The round found the Wumpus and stayed with him.',
  '"Oh, well done," said the Wumpus, and fell over.',
  'The Wumpus folded his gloves, and then the rest of him.',
  'His hat rolled out into the alley, and nobody came after it.',
  'The Wumpus begged {victim}’s pardon and lay down.',
  'The Wumpus had been about to say goodbye to {victim}, and it did for both purposes.',
  'It took the Wumpus just under the carnation.',
  'There was a thud that I felt from {place}, and then men running.',
  'The Wumpus consulted his watch, found a hole in it, and stopped too.',
  'His men looked at the Wumpus, then at the door, and chose the door.',
  'It was the first thing in years that the Wumpus had not seen coming, or paid for.',
  'The Wumpus went over backwards, taking a good deal of the furniture.',
]

export const COLOUR_BACK = [
  'The colour started at {cover} and spread.',
  'Then the colour came up the alleys like a tide, and in at the door of {place}.',
  'By the time I got out of {place}, the colour had reached the rooftops.',
  'The colour ran back the way I had come, all the way to {firstPlace}.',
  'I walked out of {place} into more colour than I had names for.',
  'The puddles outside {place} got their colours first, then the bricks, then the faces.',
]

/** A loss is one line from each list: what happened, and the last word. */
export const LOSSES: Record<Exclude<Outcome, 'won'>, [string[], string[]]> = {
  pit: [
    [
      'The floor of {place} took one step to make up its mind.',
      'The boards in {place} were as honest as the rest of the city.',
      'Halfway to {cover}, the floor resigned.',
      'There was a floor in {place}, right up until I needed it.',
      'Something cracked, and {cover} and I went down together.',
      'I had time to notice that the planks round {cover} were soft as cake.',
    ],
    [
      'The river was at the bottom, and {victim} would be along shortly.',
      'The report will say that I fell, and only {informant} will ask if I was pushed.',
      'The tide goes out at four, and it will take {victim}’s chances with it.',
      'Somewhere overhead, the Wumpus asked {victim} what that noise was.',
      '[Twenty|Nineteen] years of dodging bullets, and it was the [carpentry|woodwork] that got me.',
      'I should have stayed in {lastPlace}.',
    ],
  ],
  wumped: [
    [
      'Beside {cover}, something cold and round came to rest on the back of my neck.',
      'I smelled a cigar in {place}, and then a muzzle found the gap between my hat and my collar.',
      'The lamp in {place} threw two shadows, and the bigger one put a gun to my neck.',
      'A gloved hand came round {cover} and took my revolver, and another set a muzzle under my ear.',
      '{victim} looked past me and stopped begging, as a barrel touched my neck.',
    ],
    [
      '"So good of you to come out for Mr {victim} in this weather," he said, and I was Wumped.',
      '"Do let me give your regards to {informant}," said the Wumpus, and I was Wumped.',
      '"You will forgive me, Mr {victim}, if I take this gentleman first," he said, and Wumped me.',
      '"An honest man, Mr {victim}: look while you can," he said, and I was Wumped.',
      '"I shall send flowers to {place}," he murmured, and I was Wumped.',
      '"No, please, keep your [hat|coat] on," he said, and I was Wumped in it.',
    ],
  ],
  self: [
    [
      'The whine faded, turned a corner, and came back into {place}.',
      'It was a beautiful shot, all the way round to {place}.',
      'I had a moment, beside {cover}, to admire the geometry.',
      'Something came past {cover} and tapped me between the shoulders, and I knew the calibre.',
    ],
    [
      'I had got the one cop in Yobtown that nobody could buy, which was no help to {victim}.',
      'Ballistics will have it solved by lunch, and somebody will have to tell {informant}.',
      'The Wumpus sent a wreath to {place}, with a card that thanked me for the saving.',
      'I sat down against {cover} and closed the case on myself.',
    ],
  ],
  unarmed: [
    [
      'The hammer fell on an empty chamber, and even {victim} could count to five.',
      'I was still looking at the empty gun when footsteps stopped behind {cover}.',
      'He had been counting too, and he came to {place} in no hurry at all.',
      'I went through my pockets for a sixth round, and the door of {place} opened.',
    ],
    [
      '"Allow me to lend you one of Mr {victim}’s," said the Wumpus at my neck, and I was Wumped.',
      '"A spirited performance, and Mr {victim} thought so too," he said at my collar, and I was Wumped.',
      '"You must be tired, all the way from {firstPlace}," he said, and I was Wumped.',
      '"I shall tell {informant} that you tried," said the voice behind the muzzle, and I was Wumped.',
    ],
  ],
}

// A last word on a win, where there is something to remember.

export const WON_ON_LAST_ROUND = [
  'The cylinder was empty, which {victim} does not need to know.',
  'It had been my last round, but I would tell {informant} that it was the first.',
]

export const WON_AFTER_RIDES = [
  'My bruises from {lastRide} came up a magnificent purple.',
  'The black van from {lastRide} went by, and turned out to be maroon.',
]
