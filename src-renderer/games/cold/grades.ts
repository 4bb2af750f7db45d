import { GRADE_NAMES, GRADES, type Grade } from '@shared/games/cold/terms'

const NOTES: Record<Grade, string> = {
  1: '12 to 20 rooms. Floors and witnesses, one clue at a time.',
  2: '20 to 24 rooms. Vans and loud rooms, and two clues together.',
  3: '28 to 36 rooms. Three clues together.',
  4: '32 to 48 rooms. A bought cop, and up to four clues together.',
}

export const GRADE_CHOICES = GRADES.map((grade) => ({ grade, text: GRADE_NAMES[grade], note: NOTES[grade] }))
