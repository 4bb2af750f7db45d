import type { Dice } from '../../base/random'
import type { Species } from '../terms'

const BOT_NAMES: Record<Species, string[]> = {
  human: ['Brandt', 'Castellan', 'Doyle', 'Farrow', 'Kessler', 'Mercer', 'Novak', 'Quill', 'Rourke', 'Vance'],
  wumpus: [
    'Big Sal',
    'Dutch',
    'Fat Lou',
    'Ma Grist',
    'Moxie',
    'Knuckles',
    'The Deacon',
    'Tiny',
    'Velvet',
    'Zeke',
  ],
}

/** Never one of those at its table, and if possible none that is in use anywhere. */
export function botLabel(species: Species, dice: Dice, atTable: string[], elsewhere: string[]): string {
  const labels = dice.shuffled(BOT_NAMES[species]).map((name) => `${name}@bot`)
  const free = labels.filter((label) => !atTable.includes(label))
  return free.find((label) => !elsewhere.includes(label)) ?? free[0] ?? labels[0]!
}
