import { CASE_NUMBERS, LAST_CASE, titleOf } from './chapters'

// Twelve more files, numbered on from the story's. They have no part in it, and give no colour back.

export const NIGHT_SCHOOL = {
  title: 'Night school',
  opening: 'Miss Ferrule teaches Evidence over the public baths, to anyone who wipes their feet.',
  epilogue: 'The certificate hangs over my desk. It has a chalk thumbprint on it, and a grain of rice.',
}

const LESSONS = [
  { title: 'More or Less', subject: 'At least, at most' },
  { title: 'The Odd Sock', subject: 'Odd and even' },
  { title: 'Hand in Hand', subject: 'Side by side' },
  { title: 'Not on Speaking Terms', subject: 'Not side by side' },
  { title: 'A Thumb on the Scale', subject: 'More than' },
  { title: 'Getting Warmer', subject: 'Where he is' },
  { title: 'A Man of Regular Habits', subject: 'His habit' },
  { title: 'Wherever He Lays His Hat', subject: 'His habit, backwards' },
  { title: 'No Waiting', subject: 'Vans keep apart' },
  { title: 'It Takes Two', subject: 'Floors in pairs' },
  { title: 'The Mock', subject: 'A floor on every block, and revision' },
  { title: 'Pencils Down', subject: 'The examination' },
]

export const LESSON_NUMBERS = LESSONS.map((_, index) => LAST_CASE + 1 + index)
export const LAST_FILE = LAST_CASE + LESSONS.length
/** The story's files, and then night school's. */
export const FILE_NUMBERS = [...CASE_NUMBERS, ...LESSON_NUMBERS]

export const isLesson = (number: number): boolean => number > LAST_CASE
export const lessonOf = (number: number) => LESSONS[number - LAST_CASE - 1]!
export const fileTitleOf = (number: number): string =>
  isLesson(number) ? lessonOf(number).title : titleOf(number)
