import { computed, shallowRef } from 'vue'
import type { IconName } from '../ui/icons'

/** A way in from the title screen. */
export interface Entrance {
  /** Lower ones stand higher on the menu. */
  rank: number
  name: string
  icon: IconName
  /** One sentence: what it is, or where the player has got to. */
  note(): string
  /** A word or two that stands out, such as a score. */
  tag?(): string | null
  enter(): unknown
  /** Whether it is the story, which the rail links to and the teaching case leads into. */
  isStory?: boolean
  /** Whether it is today's case, which a phone's menu links to. */
  isDaily?: boolean
  /** A small button beside it. */
  aside?: { icon: IconName; label: string; enter(): unknown }
  /** Called whenever the title screen comes up. */
  refresh?(): unknown
}

export const entrances = shallowRef<readonly Entrance[]>([])

export const story = computed(() => entrances.value.find(({ isStory }) => isStory))

export const daily = computed(() => entrances.value.find(({ isDaily }) => isDaily))

export function addEntrance(entrance: Entrance): void {
  entrances.value = [...entrances.value, entrance].sort((a, b) => a.rank - b.rank)
}

/** How far the colour has come back to the town for good: the hue that each piece of it brought, by its number. */
export const townColour = shallowRef<{ hues: Record<number, number>; share: number }>({ hues: {}, share: 0 })
