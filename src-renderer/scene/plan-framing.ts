import type { Room } from '@shared/cave/cave'
import { clamp, type Point, type Size } from './geometry'
import { SMALLEST_PLOT } from './layout/fitted-plan'
import { acrossAt, type WholePlan } from './layout/zoomed-plan'

/** How a plan lies in its window: zoomed, and with its corner at this point. */
export interface Framing extends Point {
  zoom: number
}

/** In pixels between the closest rooms. At the least, their signs only just keep clear of each other. */
const PITCH = { least: 38, easy: 48, most: 110 }

/** In pixels, above and below a plan that is squeezed, since its margins shrink and its rooms do not. */
const HEM = 5

/** At which the whole district is in the window. */
const wholeZoom = (plan: WholePlan, { height }: Size) =>
  height < plan.height - 1 ? (height - 2 * HEM) / plan.height : 1

export const limitedZoom = (plan: WholePlan, window: Size, zoom: number): number =>
  clamp(
    zoom,
    Math.max(PITCH.least / plan.pitch, wholeZoom(plan, window)),
    Math.max(1, PITCH.most / plan.pitch),
  )

/** The whole district if its rooms are then a fingertip apart, and otherwise as much as is easy to read. */
export function restingZoom(plan: WholePlan, window: Size): number {
  const whole = wholeZoom(plan, window)
  return whole * plan.pitch >= SMALLEST_PLOT ? whole : PITCH.easy / plan.pitch
}

/** No edge of the plan comes away from the window's, and one that is smaller lies in the middle. */
export function keptInView(plan: WholePlan, window: Size, { x, y, zoom }: Framing): Framing {
  const keep = (shift: number, spare: number, hem = 0) =>
    spare > hem ? spare / 2 : clamp(shift, spare - hem, hem)
  return {
    x: keep(x, window.width - plan.width * acrossAt(zoom)),
    y: keep(y, window.height - plan.height * zoom, zoom < 1 ? HEM : 0),
    zoom,
  }
}

export function zoomedAbout(from: Framing, zoom: number, { x, y }: Point): Framing {
  return {
    x: x - ((x - from.x) * acrossAt(zoom)) / acrossAt(from.zoom),
    y: y - ((y - from.y) * zoom) / from.zoom,
    zoom,
  }
}

/** Round these rooms and their plots, before any zoom. */
function boxOf({ rooms: places, pitch }: WholePlan, rooms: readonly Room[]) {
  const [xs, ys] = [rooms.map((room) => places[room - 1]!.x), rooms.map((room) => places[room - 1]!.y)]
  const [left, top] = [Math.min(...xs) - pitch * 0.6, Math.min(...ys) - pitch * 0.6]
  return {
    left,
    top,
    width: Math.max(...xs) + pitch * 0.6 - left,
    height: Math.max(...ys) + pitch * 0.6 - top,
  }
}

export interface Wish {
  /** It zooms out for these, if it has to. */
  needed: readonly Room[]
  /** As many of these as fit too, the first ones first. */
  welcome?: readonly Room[]
}

/** The least change from a framing that shows what is wished for, at `closest` or further out. */
export function framingFor(
  plan: WholePlan,
  window: Size,
  from: Framing,
  closest: number,
  { needed, welcome = [] }: Wish,
): Framing {
  function zoomToFit(rooms: readonly Room[]) {
    const { width, height } = boxOf(plan, rooms)
    return Math.min(acrossAt(window.width / width), window.height / height)
  }
  const zoom = needed.length > 0 ? Math.min(closest, limitedZoom(plan, window, zoomToFit(needed))) : closest
  const shown: Room[] = []
  for (const room of [...needed, ...welcome]) if (zoomToFit([...shown, room]) >= zoom - 1e-6) shown.push(room)

  const { x, y } = zoomedAbout(from, zoom, { x: window.width / 2, y: window.height / 2 })
  if (shown.length === 0) return keptInView(plan, window, { x, y, zoom })
  const { left, top, width, height } = boxOf(plan, shown)
  return keptInView(plan, window, {
    x: clamp(x, -left * acrossAt(zoom), window.width - (left + width) * acrossAt(zoom)),
    y: clamp(y, -top * zoom, window.height - (top + height) * zoom),
    zoom,
  })
}
