import type { Room } from '@shared/cave/cave'
import type { Hint } from '@shared/detective/findings'
import type { Hazard } from '@shared/solo/terms'
import type { CaseView } from '@shared/solo/view'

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
    text: 'The Wumpus is in one of the three warehouses next door. Walk in on him and you are dead, so work out which, and send a round instead.',
  },
  pit: {
    heading: 'Creaking timber',
    text: 'A warehouse next door has a rotten floor, and a fall kills. You never hear which one. Right-click a room to mark a suspicion.',
  },
  bats: {
    heading: 'Tyres',
    text: 'A black van waits next door. Its gang would dump you anywhere in the district, perhaps on something worse.',
  },
}

/** One for each of the first turns. */
const BASICS: Topic[] = [
  {
    heading: 'Walking',
    text: 'The Wumpus is in one of these warehouses. Three alleys lead out of each. Click a room next door, or press the key on its alley.',
  },
  {
    heading: 'Listening',
    text: 'You hear any danger that is one alley away. Where all is quiet, all three exits are safe.',
  },
  {
    heading: 'Finding your way',
    text: 'Drag to turn the district, and press Home to come back. You can also type a move: m and a room, then Enter.',
  },
]

export function closingLesson({ outcome }: CaseView): Lesson {
  const next = 'F7 gives a hint in any case, and F4 the full instructions.'
  return outcome === 'won'
    ? { heading: 'That is the job', text: 'Listen, rule rooms out, then fire.', task: next, rooms: [] }
    : { heading: 'It happens', text: 'The map now shows where everything was.', task: next, rooms: [] }
}

/** What to teach in an open case. `aimed` is the path so far, while the revolver is drawn. */
export function lessonFor(view: CaseView, hint: Hint, aimed: readonly Room[] | null): Lesson {
  const { action, reason, actionText } = hint
  if (action.do === 'shoot') return shootingLesson(action.path, reason, aimed)
  if (aimed) {
    const text = 'While the revolver is out, a click aims instead of walking. A miss may bring him to you.'
    return { heading: 'Not yet', text, task: 'Press Esc to holster it.', rooms: [] }
  }
  const earlier = view.steps.slice(0, -1).flatMap((step) => step.warnings)
  const firstHeard = view.warnings.find((warning) => !earlier.includes(warning))
  const topic = (firstHeard && SOUNDS[firstHeard]) ??
    BASICS[view.turn] ?? { heading: 'Deduction', text: reason }
  return { ...topic, task: actionText, rooms: [action.room] }
}

function shootingLesson(path: readonly Room[], reason: string, aimed: readonly Room[] | null): Lesson {
  if (!aimed) return { heading: 'Time to shoot', text: reason, task: 'Draw the revolver: F5.', rooms: path }
  const heading = 'Aiming'
  const text = 'A round ricochets through up to five warehouses, along the alleys that you pick.'
  if (aimed.some((room, leg) => room !== path[leg])) {
    return { heading, text, task: 'Take that leg back: Backspace.', rooms: [] }
  }
  const rest = path.slice(aimed.length)
  const task = rest.length > 0 ? `Pick ${rest.join(', then ')}.` : 'Now fire: Enter.'
  return { heading, text, task, rooms: rest.slice(0, 1) }
}
