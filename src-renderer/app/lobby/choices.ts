export const PACE_CHOICES = [
  { value: 'normal', text: 'Normal' },
  { value: 'fast', text: 'Fast' },
] as const

export const LEVEL_CHOICES = [
  { value: 'easy', text: 'Easy' },
  { value: 'medium', text: 'Medium' },
  { value: 'hard', text: 'Hard' },
] as const

export const SIDE_CHOICES = [
  { value: 'human', text: 'Detective' },
  { value: 'wumpus', text: 'Mob boss' },
] as const

export const GAME_CHOICES = [
  {
    value: 'turf',
    text: 'Turf war',
    note: 'Police against the mob for three minutes. Nobody is out for long.',
  },
  { value: 'classic', text: 'Last one standing', note: 'Everybody for themselves, with one life each.' },
] as const

export const SIZE_CHOICES = ['1', '2', '3', '4'].map((value) => ({ value, text: value }))

export const LENGTH_CHOICES = [1, 3, 5].map((minutes) => ({
  value: `${60 * minutes}`,
  text: `${minutes} min`,
}))
