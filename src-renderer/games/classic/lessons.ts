import type { Room } from '@shared/cave/cave'
import type { Hint } from '@shared/games/classic/detective/findings'
import type { CaseSheet } from '@shared/games/classic/sheet'
import type { Hazard } from '@shared/cave/terms'
import type { CaseView } from '@shared/games/classic/view'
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

const MARKS: Topic = {
  heading: 'Marks',
  text: 'A mark is your own note, and changes nothing. Each right-click gives the next one, and the last rubs it out.',
}

/** One for each of the first quiet turns. */
const basics = (): Topic[] => [
  {
    heading: 'Walking',
    text: `The Wumpus is in one of these warehouses. Three alleys lead out of each. Click a room next door, or press the key on its alley: ${key('exit-left')}, ${key('exit-down')} or ${key('exit-right')}.`,
  },
  {
    heading: 'Listening',
    text: 'You hear any danger that is one alley away. Where all is quiet, all three exits are safe.',
  },
  {
    heading: 'Finding your way',
    text: `Drag to turn the district, or press ${key('toggle-map')} to unfold it. A click on any room where you have been walks you back there.`,
  },
]

export function closingLesson({ outcome }: CaseView): Lesson {
  const task = `In any case, ${key('hint')} gives a hint, and ${key('instructions')} the instructions.`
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
    return { heading: 'Time to shoot', text, task: `Draw the revolver: ${key('draw')}.`, rooms: action.path }
  }
  if (aimed) {
    const text = 'While the revolver is out, a click aims instead of walking. A miss may bring him to you.'
    return { heading: 'Not yet', text, task: `Press ${key('holster')} to holster it.`, rooms: [] }
  }

  const walk = { task: actionText, rooms: [action.room] }
  const suspect = view.exits.find(
    (exit) => exit !== action.room && !earlier.some(({ room }) => room === exit),
  )
  if (firstHeard === 'pit' && suspect) {
    if (marks[suspect] === 'pit') return { ...MARKS, ...walk }
    const task = `Right-click ${suspect} until it shows a floor, or type “mark ${suspect} floor”.`
    return { ...SOUNDS.pit, task, rooms: [suspect] }
  }
  const quietTurns = earlier.filter(({ warnings }) => warnings.length === 0).length
  const basic = view.warnings.length === 0 ? basics()[quietTurns] : undefined
  return {
    ...((firstHeard && SOUNDS[firstHeard]) ?? basic ?? { heading: 'Deduction', text: reason }),
    ...walk,
  }
}

function aimingLesson(path: readonly Room[], aimed: readonly Room[]): Lesson {
  const heading = 'Aiming'
  const text = 'A round ricochets through up to five warehouses, along the alleys that you pick.'
  if (aimed.some((room, leg) => room !== path[leg])) {
    return { heading, text, task: `Take that leg back: ${key('take-back')}.`, rooms: [] }
  }
  const rest = path.slice(aimed.length)
  const task = rest.length > 0 ? `Pick ${rest.join(', then ')}.` : `Now fire: ${key('fire')}.`
  return { heading, text, task, rooms: rest.slice(0, 1) }
}
