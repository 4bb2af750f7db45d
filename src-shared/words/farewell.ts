import { Dice } from '../base/random'

const FAREWELL = [
  'I turned up my collar and walked. The case would keep. In this town, they all do.',
  'I put the file back in the drawer, on top, where I would have to see it.',
  'There is a diner on Pier Street that stays open for people like me. The Wumpus could wait till I had had pie.',
  'I switched off the desk lamp. It made less difference than you would think.',
  'Somebody else could have the rain for a while. I would be back for it.',
  'I hung up the hat. It went on dripping, like it had more to say.',
]

export const farewell = (seedText: string): string => Dice.from(`farewell:${seedText}`).pick(FAREWELL)
