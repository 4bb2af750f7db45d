import type { Room } from '@shared/cave/cave'
import type { Hint } from '@shared/games/classic/detective/findings'
import type { CaseSheet } from '@shared/games/classic/sheet'
import { HAZARDS, type Hazard } from '@shared/cave/terms'
import { HAZARD_NAMES } from '@shared/words/facts'
import type { CaseView } from '@shared/games/classic/view'
import { RULE_SETS } from '@shared/games/classic/rules'
import { keysOrTouch } from '../../shell/face'
import { keyInWords as key } from '../../shell/key-names'

export interface Lesson {
  heading: string
  text: string
  /** What to do next. */
  task: string
  /** The rooms that the task names. */
  rooms: readonly Room[]
}

type Topic = Pick<Lesson, 'heading' | 'text'>

const SOUNDS: Record<Hazard, Topic> = {
  wumpus: {
    heading: 'Voices',
    text: 'The Wumpus is in one of the warehouses next door. Walk in on him and you are dead, so send a round instead.',
  },
  pit: {
    heading: 'Creaking timber',
    text: 'A warehouse next door has a rotten floor, and a fall kills. You never hear which one, so mark what you suspect.',
  },
  bats: {
    heading: 'Tyres',
    text: 'A black van waits next door. Its gang would dump you anywhere in the district, perhaps on something worse.',
  },
}

const marking = (): Topic => ({
  heading: 'Marks',
  text: `A mark is your own note, and changes nothing. ${keysOrTouch('Each right-click gives the next one, and the last rubs it out.', 'The same button rubs it out.')}`,
})

const howToWalk = () =>
  keysOrTouch(
    `Click a room next door, or press the key on its alley: ${key('exit-left')}, ${key('exit-down')} or ${key('exit-right')}.`,
    'Tap a room next door, then Walk.',
  )

const howToFire = () => keysOrTouch(`Now fire: ${key('fire')}.`, 'Now tap Fire.')

/** One for each of the first quiet turns. */
const basics = (): Topic[] => [
  {
    heading: 'Walking',
    text: `The Wumpus is in one of these warehouses. Three alleys lead out of each. ${howToWalk()}`,
  },
  {
    heading: 'Listening',
    text: 'You hear any danger that is one alley away. Where all is quiet, all three exits are safe.',
  },
  {
    heading: 'Finding your way',
    text: keysOrTouch(
      `Drag to turn the district, or press ${key('toggle-map')} to unfold it. A click on any room where you have been walks you back there.`,
      'Drag to turn the district, and pinch to zoom. You can walk straight back to any room where you have been.',
    ),
  },
]

export function closingLesson({ outcome }: CaseView): Lesson {
  const task = keysOrTouch(
    `In any case, ${key('hint')} gives a hint, and ${key('instructions')} the instructions.`,
    'The rules are in the menu, under Help.',
  )
  return outcome === 'won'
    ? {
        heading: 'That is the job',
        text: 'Enjoy the colour: it never lasts. The Yobtown Files say why.',
        task,
        rooms: [],
      }
    : { heading: 'It happens', text: 'The map now shows where everything was.', task, rooms: [] }
}

/** What to teach in an open case. `aimed` is the path so far, while the revolver is drawn. */
export function lessonFor(
  { view, marks }: Pick<CaseSheet, 'view' | 'marks'>,
  { action, reason, actionText }: Hint,
  aimed: readonly Room[] | null,
): Lesson {
  const earlier = view.steps.slice(0, -1)
  const firstHeard = view.warnings.find((kind) => !earlier.some(({ warnings }) => warnings.includes(kind)))
  if (action.do === 'shoot') {
    if (aimed) return aimingLesson(action.path, aimed)
    const text = firstHeard === 'wumpus' ? `${SOUNDS.wumpus.text} ${reason}` : reason
    const task = keysOrTouch(`Draw the revolver: ${key('draw')}.`, 'Tap Draw.')
    return { heading: 'Time to shoot', text, task, rooms: action.path }
  }
  if (aimed) {
    const text = `While the revolver is out, a ${keysOrTouch('click', 'tap')} aims instead of walking. A miss may bring him to you.`
    return {
      heading: 'Not yet',
      text,
      task: keysOrTouch(`Press ${key('holster')} to holster it.`, 'Tap Holster.'),
      rooms: [],
    }
  }

  const walk = { task: actionText, rooms: [action.room] }
  const suspect = view.exits.find(
    (exit) => exit !== action.room && !earlier.some(({ room }) => room === exit),
  )
  if (firstHeard === 'pit' && suspect) {
    if (marks[suspect] === 'pit') return { ...marking(), ...walk }
    const task = keysOrTouch(
      `Right-click ${suspect} until it shows a floor, or type “mark ${suspect} floor”.`,
      `Tap ${suspect}, then the floor’s mark.`,
    )
    return { ...SOUNDS.pit, task, rooms: [suspect] }
  }
  const quietTurns = earlier.filter(({ warnings }) => warnings.length === 0).length
  const basic = view.warnings.length === 0 ? basics()[quietTurns] : undefined
  return {
    ...((firstHeard && SOUNDS[firstHeard]) ?? basic ?? { heading: 'Deduction', text: reason }),
    ...walk,
  }
}

/** What to do about each sound, whatever the case. */
const remedies = (): Record<Hazard, string> => ({
  wumpus: keysOrTouch(`Work out which. Then draw, with ${key('draw')}.`, 'Work out which. Tap it, then Aim.'),
  pit: 'Go back, and come at it another way.',
  bats: 'Go back, unless you like a gamble.',
})

/** Teaches the rules in a case that counts, so it knows no more than the player and names no room. */
export function primerFor(
  { steps, warnings, rules }: CaseView,
  aimed: readonly Room[] | null,
): Lesson | null {
  const rooms: Room[] = []
  if (aimed) {
    const { longestShot } = RULE_SETS[rules]
    const reach = longestShot > 1 ? `ricochets through up to ${longestShot} warehouses` : 'carries next door'
    const text = `A round ${reach}. A miss may bring him to you, and you have only five.`
    return { heading: 'Aiming', text, task: aimed.length > 0 ? howToFire() : 'Pick its path.', rooms }
  }
  const heard = HAZARDS.find((kind) => warnings.includes(kind))
  if (steps.length === 1) {
    const here = heard
      ? `You hear ${HAZARD_NAMES[heard]} next door, so not every exit is safe.`
      : 'All is quiet here, so all three exits are safe.'
    const text = `Find the Wumpus by ear, and shoot him from next door. ${here}`
    return { heading: 'The job', text, task: howToWalk(), rooms }
  }
  if (heard) return { ...SOUNDS[heard], task: remedies()[heard], rooms }
  const basic = basics()[steps.filter((step) => step.warnings.length === 0).length - 1]
  return basic ? { ...basic, task: 'Walk on, until you hear voices.', rooms } : null
}

function aimingLesson(path: readonly Room[], aimed: readonly Room[]): Lesson {
  const heading = 'Aiming'
  const text = 'A round ricochets through up to five warehouses, along the alleys that you pick.'
  if (aimed.some((room, leg) => room !== path[leg])) {
    return {
      heading,
      text,
      task: keysOrTouch(`Take that leg back: ${key('take-back')}.`, 'Tap Take back.'),
      rooms: [],
    }
  }
  const rest = path.slice(aimed.length)
  const task = rest.length > 0 ? `${keysOrTouch('Pick', 'Tap')} ${rest.join(', then ')}.` : howToFire()
  return { heading, text, task, rooms: rest.slice(0, 1) }
}
