import type { MatchView } from '@shared/protocol/lan-view'
import { TURF } from '@shared/turf/numbers'
import type { Side } from '@shared/turf/terms'
import { keysOrTouch } from '../app/face'
import { keyName } from '../app/key-names'
import { exitKeyNames, type Lesson } from '../match/lessons'
import type { TurfPicture } from './picture'

const { points } = TURF

const walking = () => keysOrTouch(`${exitKeyNames()} walk.`, 'Tap a door to walk.')

function policeLesson({ suspects }: TurfPicture, lead: boolean): Lesson {
  if (suspects.length > 0)
    return [
      'Red is the mob',
      `He is in one of the red rooms. ${keysOrTouch('Shift-click the likeliest to fire', 'Fire at the likeliest')}, up to two alleys off. A miss tells him where you are.`,
    ]
  if (lead)
    return [
      'An alarm',
      `A boss stood in the ringed room just now. Within two alleys, ${keysOrTouch('Shift-click', 'fire at')} it. Further off, cut him off at the next shop.`,
    ]
  return [
    'Stake out a shop',
    `The mob must come to the $ rooms. Wait next door to one, and shoot what you smell, for ${points.hit}. ${walking()}`,
  ]
}

function mobLesson({ suspects, shops }: TurfPicture, room: number | undefined): Lesson {
  if (suspects.length > 0)
    return [
      'Red is the police',
      `Walk in on one to eat him, for ${points.meal}. If the odds are poor, go back the way you came.`,
    ]
  if (shops.some((shop) => shop.room === room && !shop.paid))
    return [
      'Collect',
      `${keysOrTouch(`Press ${keyName('draw')}`, 'Tap Collect')}, and leave as soon as it pays: its alarm tells the police the room.`,
    ]
  return [
    'Make the rounds',
    `Each $ room pays you ${points.shop}, once. A shot gives a detective away while he reloads. ${walking()}`,
  ]
}

/** What matters most at this moment, in words that can be read during one wait. */
export function turfLesson({ turf, me }: MatchView, side: Side, picture: TurfPicture): Lesson {
  if (turf!.own?.death)
    return [
      'Down, not out',
      'The map shows the way that he came. You are back in a moment, well away from him.',
    ]
  return side === 'human'
    ? policeLesson(picture, turf!.own?.intel.lead ?? false)
    : mobLesson(picture, me?.room)
}
