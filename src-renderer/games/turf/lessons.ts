import type { TurfView } from '@shared/games/turf/view'
import { TURF } from '@shared/games/turf/numbers'
import type { Side } from '@shared/games/turf/terms'
import { useTimeoutFn } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { keysOrTouch } from '../../shell/face'
import { keyName } from '../../shell/key-names'
import type { Lesson } from '../../chase/lesson'
import type { Picture } from '../../chase/map/picture'

const { points } = TURF
const READING_MS = 6000

function lessons() {
  const walking = keysOrTouch('Click a room next door, or use the arrows.', 'Tap a door to walk.')
  return {
    mobSmelt: [
      'Red is the mob',
      `He is in one of the red rooms. ${keysOrTouch('Click', 'Tap')} the likeliest to fire, up to two alleys off. A miss tells him where you are.`,
    ],
    alarm: [
      'An alarm',
      `A boss stood in the ringed room just now. Within two alleys, ${keysOrTouch('click', 'tap')} it at once to fire. Further off, cut him off at the next shop.`,
    ],
    stakeOut: [
      'Stake out a shop',
      `The mob must come to the $ rooms. Wait next door to one, and shoot what you smell, for ${points.hit} points. ${walking}`,
    ],
    policeSmelt: [
      'Red is the police',
      `Walk in on one to eat him, for ${points.meal} points. If the odds are poor, go back the way you came.`,
    ],
    collect: [
      'Collect',
      `${keysOrTouch(`Press ${keyName('draw')}`, 'Tap Collect')}, and leave as soon as it pays: its alarm tells the police the room.`,
    ],
    rounds: [
      'Make the rounds',
      `Each $ room pays you ${points.shop}, once. A shot gives a detective away while he reloads. ${walking}`,
    ],
    down: [
      'Down, not out',
      'The map shows the way that he came. You are back in a moment, well away from him.',
    ],
  } satisfies Record<string, Lesson>
}

type LessonName = keyof ReturnType<typeof lessons>

/** What matters most at this moment. Its words can be read during one wait. */
export function turfLesson({ turf, me }: TurfView, side: Side, { suspects, shops }: Picture): LessonName {
  if (turf!.own?.death) return 'down'
  if (suspects.length > 0) return side === 'human' ? 'mobSmelt' : 'policeSmelt'
  if (side === 'human') return turf!.own?.intel.lead ? 'alarm' : 'stakeOut'
  return shops.some(({ room, paid }) => room === me?.room && !paid) ? 'collect' : 'rounds'
}

/** What matters changes every few seconds, so a lesson stays until it can have been read. */
export function useReadable(wanted: () => LessonName | null) {
  const shown = ref<LessonName | null>(null)
  const { start, isPending } = useTimeoutFn(() => {}, READING_MS, { immediate: false })
  watch(
    [wanted, isPending],
    ([name, reading]) => {
      if (name && shown.value && (reading || name === shown.value)) return
      shown.value = name
      if (name) start()
    },
    { immediate: true },
  )
  return computed(() => shown.value && lessons()[shown.value])
}
