const HOLD_MS = 550
/** In pixels. A finger that moves further is dragging. */
const SLOP = 10

/** iOS has no `contextmenu`, so a finger that is held down sends one, unless the browser has been quicker. */
export function sendLongPresses(page: Window): void {
  let timer: number | undefined
  let down: PointerEvent
  let taken = false
  const callOff = () => clearTimeout(timer)
  const before = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => page.addEventListener(type, listener, { capture: true })

  function hold() {
    const { clientX, clientY } = down
    const menu = new MouseEvent('contextmenu', { bubbles: true, cancelable: true, clientX, clientY })
    taken = !down.target!.dispatchEvent(menu)
  }

  function dropIfTaken(event: Event) {
    if (!taken) return
    event.preventDefault()
    event.stopPropagation()
  }

  before('pointerdown', (event) => {
    callOff()
    taken = false
    down = event
    if (event.pointerType === 'touch' && event.isPrimary) timer = page.setTimeout(hold, HOLD_MS)
  })
  before('pointermove', ({ x, y }) => down && Math.hypot(x - down.x, y - down.y) > SLOP && callOff())
  for (const type of ['pointerup', 'pointercancel', 'contextmenu'] as const) before(type, callOff)
  before('keydown', () => (taken = false))
  for (const type of ['contextmenu', 'click'] as const) before(type, dropIfTaken)
}
