import type { Outcome } from '../../solo/terms'

/** An ending is one line from each list: what happened, and the last word. */
export const ENDINGS: Record<Outcome, [string[], string[]]> = {
  won: [
    [
      'Something heavy sat down in the dark and did not get up. His men ran in every direction that had a door.',
      'The soft voice stopped in the middle of a word. Then came the sound of a dozen hired men resigning.',
      'The Wumpus looked at the hole in his waistcoat as if it were a bill. His men were over the fence before he landed.',
      'It got him. I heard the cigar hiss in a puddle, and his men scatter like dropped change.',
      'He fell the way a bank fails: slowly, then all at once. His men did not stay for the audit.',
      'A gun clattered on concrete, and it was his. The muscle fled. A man who had been begging started to laugh.',
      'The round found the Wumpus and stayed with him. His boys left their hats behind.',
    ],
    [
      'A brick by my hand turned red. Then the next one. By the time I reached the street, the whole sky was at it.',
      'The colour came up the alleys like a tide. My tie, it turns out, is a terrible yellow.',
      'Out on the water a buoy blinked green. All over Yobtown, windows were going up and people were pointing at things.',
      'Dawn came in pink. I had forgotten that it does that. I stood in the colour and let it ruin my reputation.',
      'The puddles got their colours back first, then the neon, then the faces. I closed the file.',
      'Blue, I thought. That is the one. It ran over the rooftops with all the other colours behind it.',
      'The colour flooded back so fast that the gulls took off. I lit a cigarette just to watch the orange.',
    ],
  ],
  pit: [
    [
      'The floor of {room} took one step to make up its mind.',
      'The boards in {room} were as honest as the rest of the city.',
      'Halfway across {room}, the floor resigned.',
      'There was a floor in {room}, right up until I needed it.',
      'Something cracked under me in {room}, and the rafters got suddenly further away.',
      'I had time to notice that the planks in {room} were soft as cake.',
    ],
    [
      'It was a long way down, and the river was at the bottom. My hat stayed on the surface.',
      'The report will say that I fell. For once, it will be true.',
      'The tide goes out at four. It will take the case with it.',
      'Somewhere overhead, the Wumpus asked what that noise was. Nobody knew.',
      'Twenty years of dodging bullets, and it was the carpentry that got me.',
    ],
  ],
  wumped: [
    [
      'In {room}, something cold and round came to rest on the back of my neck.',
      'I smelled the cigar first. Then a muzzle found the gap between my hat and my collar.',
      'The lamp in {room} threw two shadows. The bigger one put a gun to my neck.',
      'A gloved hand took my revolver, quite gently. Another set a muzzle under my ear.',
      'He was very quiet, for his size. I knew of him in {room} when the barrel touched my neck.',
      'Nobody was begging in {room} any more. A muzzle at my neck suggested that it was my turn.',
    ],
    [
      '"Detective Hunter. So good of you to come in this weather. Good night." Wumped.',
      '"I have always admired your persistence," the Wumpus said. "Do give my regards to your predecessor." Wumped.',
      '"You will forgive me if I do not see you out," he said. Wumped.',
      '"An honest man," said the Wumpus. "What a pity. I collect them. Goodbye, Detective." Wumped.',
      '"I shall send flowers," he murmured. "Grey ones. Farewell." Wumped.',
      '"No, please, keep your hat on. This will not take long." Wumped.',
    ],
  ],
  self: [
    [
      'The whine faded, turned a corner, and began to get louder.',
      'It was a beautiful shot. It went all the way round.',
      'I had a moment to admire the geometry.',
      'Something tapped me between the shoulders. I knew the calibre.',
      'The round searched the neighbourhood and came home to {room} with nothing, except me.',
    ],
    [
      'I had finally got the one cop in Yobtown that nobody could buy.',
      'Ballistics will have it solved by lunch. It will be their first this year.',
      'The Wumpus sent a wreath, with a card that thanked me for the saving.',
      'I sat down against a crate and closed the case on myself.',
    ],
  ],
  unarmed: [
    [
      'The hammer fell on an empty chamber. In that quiet, everyone in the district could count to five.',
      'That was the last round. I was still looking at the gun when the footsteps stopped behind me.',
      'Five shots, and he had been counting too. He came to {room} in no hurry at all.',
      'I went through my pockets and found a bus ticket. Behind me, a door opened.',
      'The revolver was a paperweight now. I heard an umbrella being furled.',
    ],
    [
      'A muzzle touched my neck. "Five, I believe," said the Wumpus. "Allow me to lend you one of mine." Wumped.',
      'Cold steel, just above the collar. "A spirited performance, Detective. Good night." Wumped.',
      '"You must be tired," said the Wumpus, and rested his gun on my neck. "Do lie down." Wumped.',
      'The barrel at my neck was still warm. "Thank you for waiting," he said. "Goodbye." Wumped.',
    ],
  ],
}

/** A last word on a win, where there is something to remember. */
export const WON_ON_LAST_ROUND = [
  'The cylinder was empty. Nobody needs to know how close that was.',
  'It had been my last round. I would have framed it, but he was using it.',
]

export const WON_AFTER_RIDES = [
  'My bruises from the van came up a magnificent purple.',
  'Even the black van, going by, turned out to be maroon.',
]
