import type { Room } from '@shared/cave/cave'
import { useMemoize } from '@vueuse/core'
import { blankCanvas } from '../../../scene/art/canvas'
import { paintPortrait, PORTRAIT, type Palette } from '../../../scene/art/portraits'
import { designOf } from '../../../scene/art/warehouses'

const PIXELS_A_PLOT = 160
/** On the plan a warehouse stands on the ground, so its picture stops below the yard. In plots. */
const KEPT_HEIGHT = 1.17
/** The works, with its stack and its sawtooth roof. */
const LOUD_DESIGN = 1

const PAINT_AHEAD_MS = 600

/** By blending, since Safari's canvas has no filters. */
function relight(pen: CanvasRenderingContext2D, model: HTMLCanvasElement, light: Palette | 'dark') {
  function wash(blend: GlobalCompositeOperation, colour: string) {
    pen.globalCompositeOperation = blend
    pen.fillStyle = colour
    pen.fillRect(0, 0, model.width, model.height)
  }
  pen.drawImage(model, 0, 0)
  if (light === 'noir') {
    pen.globalCompositeOperation = 'lighter'
    pen.globalAlpha = 0.12
    pen.drawImage(model, 0, 0)
  } else if (light === 'dark') {
    wash('saturation', '#000')
    wash('multiply', '#a8a8a8')
    pen.globalCompositeOperation = 'destination-in'
    pen.drawImage(model, 0, 0)
  }
}

const picture = useMemoize((design: number, light: Palette | 'dark'): string => {
  const size = [PORTRAIT.width * PIXELS_A_PLOT, KEPT_HEIGHT * PIXELS_A_PLOT] as const
  const [model, lit] = [blankCanvas(...size), blankCanvas(...size)]
  model.pen.ellipse(size[0] / 2, 0.9 * PIXELS_A_PLOT, size[0] / 2, 0.27 * PIXELS_A_PLOT, 0, 0, Math.PI)
  model.pen.rect(0, 0, size[0], 0.91 * PIXELS_A_PLOT)
  model.pen.clip()
  paintPortrait(model.pen, design, light === 'colour' ? 'colour' : 'noir', PIXELS_A_PLOT)
  // So that walking in does not wait for the lit picture.
  if (light === 'dark') setTimeout(() => picture(design, 'noir'), PAINT_AHEAD_MS)
  relight(lit.pen, model.canvas, light)
  return lit.canvas.toDataURL()
})

/** As a data URL. Only a loud room is a works. */
export function buildingOf(room: Room, loud: boolean, light: Palette | 'dark'): string {
  const usual = designOf(room) === LOUD_DESIGN ? [0, 2, 3, 4][room % 4]! : designOf(room)
  return picture(loud ? LOUD_DESIGN : usual, light)
}
