import type { TurfView } from '@shared/games/turf/view'
import { TURF } from '@shared/games/turf/numbers'
import type { Side } from '@shared/games/turf/terms'
import { useTimeoutFn } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'
import { keysOrTouch } from '../../shell/face'
import { keyName } from '../../shell/key-names'
import type { Lesson } from '../../chase/lesson'
import type { Picture } from '../../chase/map/picture'

const { points } = TURF
const READING_MS = 6000

const walking = () => keysOrTouch('Click a room next door, or use the arrows.', 'Tap a door to walk.')

function policeLesson({ suspects }: Picture, lead: boolean): Lesson {
  if (suspects.length > 0)
    return [
      'Red is the mob',
      `He is in one of the red rooms. ${keysOrTouch('Click', 'Tap')} the likeliest to fire, up to two alleys off. A miss tells him where you are.`,
    ]
  if (lead)
    return [
      'An alarm',
      `A boss stood in the ringed room just now. Within two alleys, ${keysOrTouch('click', 'tap')} it at once to fire. Further off, cut him off at the next shop.`,
    ]
  return [
    'Stake out a shop',
    `The mob must come to the $ rooms. Wait next door to one, and shoot what you smell, for ${points.hit}. ${walking()}`,
  ]
}

function mobLesson({ suspects, shops }: Picture, room: number | undefined): Lesson {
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
export function turfLesson({ turf, me }: TurfView, side: Side, picture: Picture): Lesson {
  if (turf!.own?.death)
    return [
      'Down, not out',
      'The map shows the way that he came. You are back in a moment, well away from him.',
    ]
  return side === 'human'
    ? policeLesson(picture, turf!.own?.intel.lead ?? false)
    : mobLesson(picture, me?.room)
}

/** What matters changes every few seconds, so a lesson stays until it can have been read. */
export function useReadable(wanted: () => Lesson | null): Readonly<Ref<Lesson | null>> {
  const shown = shallowRef<Lesson | null>(null)
  const { start, isPending } = useTimeoutFn(() => {}, READING_MS, { immediate: false })
  watch(
    [wanted, isPending],
    ([lesson, reading]) => {
      if (lesson && shown.value && (reading || lesson[0] === shown.value[0])) return
      shown.value = lesson
      if (lesson) start()
    },
    { immediate: true },
  )
  return shown
}
