import { useMemoize } from '@vueuse/core'
import { Vector3 } from 'three/src/math/Vector3.js'
import { blankCanvas, withStops } from '../art/canvas'
import { STANCE, warehouse } from '../art/warehouses'

const PIXELS_A_PLOT = 180
/** The picture's box, in plots from the middle of the yard. */
export const PORTRAIT = { left: -0.6, top: -0.9, width: 1.2, height: 1.6 }

const posed = (point: Vector3) =>
  point
    .clone()
    .applyAxisAngle(new Vector3(0, 1, 0), STANCE.yaw)
    .applyAxisAngle(new Vector3(1, 0, 0), STANCE.pitch)

/** A picture of the 3D scene's own model, as a data URL. */
export const portraitOf = useMemoize((design: number, palette: 'noir' | 'colour') => {
  const { canvas, pen } = blankCanvas(PORTRAIT.width * PIXELS_A_PLOT, PORTRAIT.height * PIXELS_A_PLOT)
  pen.scale(PIXELS_A_PLOT, -PIXELS_A_PLOT)
  pen.translate(-PORTRAIT.left, PORTRAIT.top)
  pen.lineWidth = 0.5 / PIXELS_A_PLOT
  for (const { corners, normal, near, far } of warehouse(design)) {
    if (posed(normal).z <= 0) continue
    const points = corners.map(posed)
    const [start, second, end] = [points[0]!, points[1]!, points.at(-1)!]
    const across = new Vector3(start.y - second.y, second.x - start.x, 0)
    const fade = end.clone().sub(start).projectOnVector(across).add(start)
    const tones = [near, far].map((tone) => `rgb(${tone[palette].join()})`)
    // The stroke closes the hairline between neighbouring faces.
    pen.fillStyle = pen.strokeStyle = withStops(
      pen.createLinearGradient(start.x, start.y, fade.x, fade.y),
      ...tones,
    )
    pen.beginPath()
    for (const { x, y } of points) pen.lineTo(x, y)
    pen.closePath()
    pen.fill()
    pen.stroke()
  }
  return canvas.toDataURL()
})
