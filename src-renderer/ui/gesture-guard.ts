import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { watch, type Ref } from 'vue'

// One gesture is one action. Keys, and clicks in different places, are taken however fast they come.

/** Clicks that go on in one place for longer than this are meant one by one. */
const DOUBLE_CLICK_MS = 500
/** In pixels. Android counts a tap within 100 as a repeat, which reaches the next button but one. */
const SAME_PLACE = 24
/** A finger that comes down again this soon has not been aimed afresh, though it may stray onto the next button. */
const BOUNCE = { ms: 300, pixels: 40 }
/** About the time that it takes to see that a control has changed, and to hold back a click. */
const SETTLING_MS = 600
/** Controls on which a second click does no harm, or is the way to use them. */
const REPEATABLE = 'input, label, [data-repeatable]'

/** Drops the second click of a double click, and the presses of a button by a key that is held down. */
export function guardAgainstRepeats(page: Window): void {
  let taken = { timeStamp: -Infinity, x: 0, y: 0, repeatable: false }
  let byFinger = false
  let dropping = false
  const before = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type] & { target: Element }) => void,
  ) => useEventListener(page, type, listener as EventListener, { capture: true })

  function isRepeat({ x, y, timeStamp, detail, button, target }: MouseEvent & { target: Element }) {
    const since = timeStamp - taken.timeStamp
    // A map's rooms lie closer than buttons do, and in a match are tapped as fast as can be.
    const reach = since < BOUNCE.ms && target.closest('button') ? BOUNCE.pixels : SAME_PLACE
    const again = byFinger ? Math.hypot(x - taken.x, y - taken.y) < reach : detail > 1
    // A finger's first tap may have brought up a slider or a checkbox in its own place.
    const meant = target.closest(REPEATABLE) && (taken.repeatable || !byFinger)
    return button === 0 && again && since < DOUBLE_CLICK_MS && !meant
  }

  // A finger's mousedown comes only after its release.
  before('pointerdown', (event) => {
    byFinger = event.pointerType === 'touch'
    dropping = byFinger && isRepeat(event)
  })
  before('mousedown', (event) => {
    dropping ||= isRepeat(event)
    const { timeStamp, x, y, target } = event
    if (!dropping) taken = { timeStamp, x, y, repeatable: !!target.closest(REPEATABLE) }
    // It may have landed on a dialog that the first click opened, and would take the focus from its field.
    else if (target.closest('button, dialog, input')) event.preventDefault()
  })
  // What acts on the pointer's release, as a map does, sees the press called off.
  before('pointerup', (event) => {
    if (!dropping) return
    event.stopPropagation()
    event.target.dispatchEvent(new PointerEvent('pointercancel', event))
  })
  before('click', (event) => {
    if (!dropping || event.detail === 0) return
    event.preventDefault()
    event.stopPropagation()
  })
  before('keydown', (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault()
  })
}

/**
 * True for a moment after `meaning` changes. Controls that change without being asked, as at a death, take the
 * class `settling` for that long, and so miss a click that was aimed at their predecessors.
 */
export function useSettling(meaning: () => unknown): Readonly<Ref<boolean>> {
  const { start, isPending } = useTimeoutFn(() => {}, SETTLING_MS, { immediate: false })
  watch(meaning, () => start())
  return isPending
}
