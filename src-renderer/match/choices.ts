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
