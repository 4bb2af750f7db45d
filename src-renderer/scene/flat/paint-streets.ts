import type { District } from '@shared/cave/district'
import { scatter, withStops } from '../art/canvas'
import type { Palette } from '../art/portraits'
import { apart, pathThrough, type Point } from '../geometry'
import { alleysOf } from '../layout/alleys'
import type { FittedPlan } from '../layout/fitted-plan'

type Pen = CanvasRenderingContext2D

const TONES = {
  noir: { ground: '#0d0f13', wall: '#050607', kerb: '#858c98', road: '#30353e', roofs: ['130 140 158'] },
  colour: {
    ground: '#1d1548',
    wall: '#120b30',
    kerb: '#ffd9a8',
    road: '#6a4a9c',
    roofs: ['255 111 176', '95 242 224', '255 224 102', '157 255 138', '185 156 255'],
  },
}

/** In pixels. */
export const roadWidthOf = ({ plot }: FittedPlan): number => Math.round(plot * 0.13)

/** Rows of roofs, seen from far above, along the block's longest side. */
function paintRoofs(pen: Pen, corners: Point[], unit: number, tone: string, strength: number) {
  const sides = corners.map((corner, i) => [corner, corners.at(i - 1)!] as const)
  const [from, to] = sides.reduce((longest, side) => (apart(...side) > apart(...longest) ? side : longest))
  const reach = Math.max(...corners.map((corner) => apart(corner, from)))
  pen.save()
  pen.clip(new Path2D(pathThrough(corners)))
  pen.translate(from.x, from.y)
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x))
  let roof = Math.round(from.x)
  // They stand back to back, with a lane between each pair of rows and the next.
  for (let row = 0, y = -reach; y < reach; y += unit * (row++ % 2 ? 1.3 : 1)) {
    for (let x = -reach; x < reach; roof++) {
      const width = unit * (0.8 + scatter(roof) * 1.1)
      const light = (0.05 + 0.1 * scatter(roof + 7)) * strength
      pen.fillStyle = `rgb(${tone} / ${light})`
      const depth = (unit - 1) * (0.6 + 0.4 * scatter(roof + 90))
      const top = row % 2 ? y : y + unit - 1 - depth
      pen.fillRect(x, top, width - 2, depth)
      if (width > unit * 1.4) pen.fillRect(x, top, width - 2, depth / 2)
      else pen.fillRect(x, top, width / 2, depth)
      pen.fillStyle = '#f0b65470'
      if (scatter(roof + 500) < 0.07) pen.fillRect(x + width - 2, top + depth - 2, 2, 2)
      x += width
    }
  }
  pen.restore()
}

function paintLamp(pen: Pen, { x, y }: Point, plot: number) {
  const height = plot * 0.27
  for (const [level, radius, strength] of [
    [y, plot * 0.5, '38'],
    [y - height, plot * 0.16, 'b0'],
  ] as const) {
    const glow = pen.createRadialGradient(x, level, 0, x, level, radius)
    pen.fillStyle = withStops(glow, `#f0b654${strength}`, '#f0b65418', '#f0b65400')
    pen.fillRect(x - radius, level - radius, radius * 2, radius * 2)
  }
  Object.assign(pen, { strokeStyle: '#9aa0a9', lineWidth: 1.2, fillStyle: '#ffe9b8' })
  pen.stroke(new Path2D(`M${x + 5} ${y - 2}v${-height}q-3-3-5 0`))
  pen.fillRect(x - 1.5, y - height - 1.5, 3, 3)
}

/** All of the plan that never changes in a case: the ground, the blocks, the alleys and their lamps. */
export function paintStreets(pen: Pen, { cave, blocks }: District, plan: FittedPlan, palette: Palette): void {
  const tones = TONES[palette]
  const { plot } = plan
  const placeOf = (room: number) => plan.rooms[room - 1]!
  const [rim, ...inner] = blocks.map((block) => block.map(placeOf))
  function stroke(path: Path2D, strokeStyle: string, lineWidth: number) {
    Object.assign(pen, { strokeStyle, lineWidth, lineJoin: 'round' }).stroke(path)
  }

  for (const [drop, tone] of [
    [plot * 0.16, tones.wall],
    [0, tones.ground],
  ] as const) {
    const slab = new Path2D(`${pathThrough(rim!.map(({ x, y }) => ({ x, y: y + drop })))}z`)
    stroke(slab, `${tones.kerb}55`, plot * 0.62 + 2)
    stroke(slab, tone, plot * 0.62)
    pen.fillStyle = tone
    pen.fill(slab)
  }
  for (const [index, corners] of inner.entries()) {
    const strength = (palette === 'colour' ? 2 : 0.8) * (0.75 + 0.5 * scatter(index))
    paintRoofs(pen, corners, Math.max(10, plot * 0.2), tones.roofs[index % tones.roofs.length]!, strength)
  }

  const alleys = alleysOf(cave).map(({ from, to }) => [placeOf(from), placeOf(to)] as const)
  const roads = new Path2D(alleys.map(pathThrough).join(''))
  const width = roadWidthOf(plan)
  stroke(roads, `${tones.ground}aa`, width + 16)
  stroke(roads, tones.ground, width + 9)
  stroke(roads, tones.kerb, width + 2)
  stroke(roads, tones.road, width)
  pen.setLineDash([4, 6])
  stroke(roads, `${tones.kerb}99`, 1)
  pen.setLineDash([])

  for (const [from, to] of alleys) {
    const lamps = Math.floor(apart(from, to) / (plot * 2))
    for (let lamp = 1; lamp <= lamps; lamp++) {
      const t = lamp / (lamps + 1)
      paintLamp(pen, { x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t }, plot)
    }
  }
}
