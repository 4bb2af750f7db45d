import { Vector3 } from 'three/src/math/Vector3.js'
import { withStops } from './canvas'
import { STANCE, warehouse } from './warehouses'

export type Palette = 'noir' | 'colour'

/** A portrait's box, in plots from the middle of the yard. */
export const PORTRAIT = { left: -0.55, top: -0.9, width: 1.1, height: 1.55 }

const posed = (point: Vector3) =>
  point
    .clone()
    .applyAxisAngle(new Vector3(0, 1, 0), STANCE.yaw)
    .applyAxisAngle(new Vector3(1, 0, 0), STANCE.pitch)

/** Paints a warehouse's model, for where a picture must stand in for it. The box's top left is at the pen's origin. */
export function paintPortrait(
  pen: CanvasRenderingContext2D,
  design: number,
  palette: Palette,
  pixelsAPlot: number,
) {
  pen.scale(pixelsAPlot, -pixelsAPlot)
  pen.translate(-PORTRAIT.left, PORTRAIT.top)
  pen.lineWidth = 0.4 / pixelsAPlot
  for (const { corners, normal, near, far } of warehouse(design)) {
    if (posed(normal).z <= 0) continue
    const points = corners.map(posed)
    const [start, second, end] = [points[0]!, points[1]!, points.at(-1)!]
    const across = new Vector3(start.y - second.y, second.x - start.x, 0)
    const fade = end.clone().sub(start).projectOnVector(across).add(start)
    const tones = [near, far].map((tone) => `rgb(${tone[palette].map(Math.round).join()})`)
    // The stroke closes the hairline between neighbouring faces.
    pen.fillStyle = pen.strokeStyle =
      tones[0] === tones[1]
        ? tones[0]!
        : withStops(pen.createLinearGradient(start.x, start.y, fade.x, fade.y), ...tones)
    pen.beginPath()
    for (const { x, y } of points) pen.lineTo(x, y)
    pen.closePath()
    pen.fill()
    pen.stroke()
  }
}
