import { useMemoize } from '@vueuse/core'
import { blankCanvas } from '../art/canvas'
import { paintPortrait, PORTRAIT, type Palette } from '../art/portraits'

const PIXELS_A_PLOT = 200

/** A warehouse's portrait, as a data URL. */
export const pictureOf = useMemoize((design: number, palette: Palette) => {
  const { canvas, pen } = blankCanvas(PORTRAIT.width * PIXELS_A_PLOT, PORTRAIT.height * PIXELS_A_PLOT)
  paintPortrait(pen, design, palette, PIXELS_A_PLOT)
  return canvas.toDataURL()
})
