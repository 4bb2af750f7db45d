import type { Instructions } from '../../../words/instructions'

export const COLD_INSTRUCTIONS: Instructions = {
  title: 'Cold case',
  summary: 'The Wumpus as a logic puzzle. There is no luck in it: every step can be proved.',
  credit: 'After Hunt the Wumpus by Gregory Yob, with a debt to Hexcells and Tametsi.',
  sections: [
    {
      heading: 'The job',
      text: 'Each warehouse holds a rotten floor, a van, the Wumpus or nothing, and the file says how many there are of each. Nothing moves. Every case can be closed without a guess.',
    },
    {
      heading: 'Warnings',
      text: 'In an empty warehouse you hear how many floors and how many vans are next door, and whether the Wumpus is. A loud one gives no warnings at all.',
    },
    {
      heading: 'Witnesses',
      text: 'A witness makes one statement: about a beat of three to six warehouses, about a block, about everything within two alleys, or about how far away the Wumpus is. Witnesses tell the truth.',
    },
    {
      heading: 'Cops',
      text: 'In the hardest cases some witnesses are cops, and you know how many. Exactly one of them is bought, and his statement is false.',
    },
    {
      heading: 'One round',
      text: 'Its path follows the alleys for one to five warehouses, and enters none twice, nor your own. It strikes only the last, and a van on the way stops it.',
    },
    {
      heading: 'Slips',
      text: 'Walking in on a floor, a van or the Wumpus is a slip, and so is a miss. It shows what that one room holds, and you carry on with your marks and your round. Only closing the case or giving up shows the rest.',
    },
    {
      heading: 'Guesses',
      text: 'A step that the clues did not prove is a guess, even if it turns out well. When no one clue gives anything, look for two or three that share warehouses.',
    },
  ],
}
