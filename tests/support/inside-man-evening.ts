import { Dice } from '@shared/base/random'
import { Pilot } from '@shared/games/inside-man/bots/pilot'
import { Course } from '@shared/games/inside-man/course'
import { deal } from '@shared/games/inside-man/deal'
import { raidStoryOf } from '@shared/games/inside-man/story/raids'
import { wordingsOf } from '@shared/games/inside-man/story/tips'
import { obituariesOf, verdictStoryOf } from '@shared/games/inside-man/story/verdict'

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal']

/** A match among the game's own bots, with no network. */
export function botsMatch(seed: string, seats: number) {
  const course = new Course(deal(seed, seats), seats)
  const pilots = NAMES.slice(0, seats).map(
    (_, seat) => new Pilot(course, seat, 'hard', Dice.from(`${seed} ${seat}`), seed),
  )
  while (!course.ending) {
    const choices: number[] = []
    pilots.forEach((pilot, seat) => choices.push(pilot.choose([], choices[course.partnerOf(seat)] > 0)))
    course.settle(choices)
  }
  return course
}

/** A tip's joke, without its claim. */
export const informantOf = ({ text }) => text.slice(0, text.lastIndexOf(' he’s '))

/** Of what a table reads in ten matches, by kind, the share that it has read word for word before. */
export function repeatsAt(table: string, seats: number) {
  const read = { informants: [], raids: [], verdicts: [], obituaries: [] }
  for (let number = 0; number < 10; number++) {
    const seed = `${table} ${number}`
    const course = botsMatch(seed, seats)
    const cast = { table, number, names: NAMES.slice(0, seats) }
    const nights = course.past.map((past, night) => {
      const tips = wordingsOf(cast, seed, course, night).map(
        (offered, seat) => offered[course.told[night][seat]],
      )
      return { ...past, tips, lead: course.leadOn(night) }
    })
    const ending = { ...course.ending, bought: course.deal.bought, lies: [] }
    const { aside, closing } = verdictStoryOf(cast, nights, ending)
    read.informants.push(...nights.flatMap(({ tips }) => tips.map(informantOf)))
    read.raids.push(
      ...nights
        .map((night, index) => raidStoryOf(cast, night, index))
        .flatMap(({ approach, inside }) => [approach, inside]),
    )
    read.verdicts.push(aside, closing)
    read.obituaries.push(...obituariesOf(cast, nights, ending))
  }
  // Another name or number does not make a line new.
  const bare = (line: string) => line.replace(new RegExp(`\\b(${NAMES.join('|')}|\\d+)\\b`, 'g'), '')
  return Object.entries(read).map(([kind, lines]) => ({
    kind,
    share: 1 - new Set(lines.map(bare)).size / lines.length,
  }))
}
