import { exitsOf, leadsTo, roomsOf, type Cave, type Room } from '@shared/cave/cave'
import { computed, reactive, shallowRef, watch } from 'vue'
import { sound } from '../audio/sound'
import type { DistrictView } from '../scene/district-view'
import { onCommand, tryCommand } from '../shell/commands'
import { takeFocusFromControls, typing } from '../shell/focus'

/** Where a shot would start, and how far it may go. */
export interface Stance {
  cave: Cave
  room: Room
  longest: number
}

function inspectPath({ cave, room }: Stance, path: readonly Room[]): NonNullable<DistrictView['aim']> {
  const strays = path.flatMap((to, leg) => (leadsTo(cave, path[leg - 1] ?? room, to) ? [] : [leg]))
  return { path, strays, comesBack: path.includes(room) }
}

/**
 * The drawn revolver, with its keys. `stance` is null while no shot can be taken. `inTurn` may hold a
 * key back until the actions before it are done. `takeOver` stops whoever is playing for the player.
 */
export function useAim(
  stance: () => Stance | null,
  shoot: (path: readonly Room[]) => unknown,
  inTurn: (job: () => unknown) => unknown,
  takeOver?: () => Promise<unknown>,
) {
  /** Null while the revolver is holstered. */
  const path = shallowRef<readonly Room[] | null>(null)
  const longest = computed(() => stance()?.longest ?? 0)
  const drawn = computed(() => path.value !== null && stance() !== null)
  const view = computed(() =>
    drawn.value ? { ...inspectPath(stance()!, path.value!), tip: tip.value } : null,
  )
  /** The room that the next leg would leave from. A shot of one room is aimed afresh each time. */
  const tip = computed(() => (longest.value > 1 ? path.value?.at(-1) : undefined) ?? stance()?.room)
  const exits = computed(() => (drawn.value ? exitsOf(stance()!.cave, tip.value!) : null))
  const pickable = computed(() => {
    if (!drawn.value) return []
    return longest.value > 1 ? roomsOf(stance()!.cave) : [...exits.value!]
  })

  /** Presses of the key that draws which are still waiting their turn. */
  let awaited = 0

  const holster = () => void (path.value = null)
  /** Draws, with a whole path ready. */
  const lay = (rooms: readonly Room[]) => void (path.value = rooms)
  const takeBack = () => void inTurn(() => (path.value = path.value?.slice(0, -1) ?? null))

  function toggle() {
    // Enter must fire, and not press a button.
    takeFocusFromControls()
    awaited++
    void inTurn(async () => {
      await takeOver?.()
      awaited--
      path.value = drawn.value || !stance() ? null : []
    })
  }

  function addLeg(room: Room) {
    if (longest.value === 1) path.value = [room]
    else if (path.value!.length < longest.value) path.value = [...path.value!, room]
  }

  const endsIn = (room: Room) => room === path.value?.at(-1) && !leadsTo(stance()!.cave, room, room)

  /** Adds a leg. Picking the last room again takes its leg back, unless an alley loops there. */
  function pick(room: Room) {
    if (!drawn.value) return
    if (endsIn(room)) path.value = path.value!.slice(0, -1)
    else addLeg(room)
  }

  const fire = () => void inTurn(() => drawn.value && path.value!.length > 0 && shoot(path.value!))

  /** The path so far, ending in `room`. */
  const pathThrough = (room: Room) =>
    endsIn(room) ? path.value! : [...(path.value ?? []).slice(0, Math.max(0, longest.value - 1)), room]

  // A move that was held back may land after the revolver is drawn. It stays out, or the next key would walk.
  watch(
    () => stance()?.room,
    (room) => (path.value = room && path.value ? [] : null),
    { flush: 'sync' },
  )
  watch(drawn, (isDrawn) => isDrawn && sound.play('cock'))
  onCommand('draw', toggle)
  onCommand('take-back', takeBack)
  // With nothing to fire, the same key opens the typed line.
  onCommand('fire', () => {
    if (!drawn.value && awaited === 0) return false
    void inTurn(() => (view.value?.path.length ? shoot(path.value!) : typing.value || tryCommand('type')))
  })
  onCommand('holster', () => {
    const hadUse = drawn.value
    void inTurn(holster)
    return hadUse
  })

  return reactive({
    drawn,
    view,
    longest,
    exits,
    pickable,
    toggle,
    holster,
    pick,
    addLeg,
    lay,
    takeBack,
    fire,
    pathThrough,
  })
}

export type Aim = ReturnType<typeof useAim>
