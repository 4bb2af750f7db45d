import { useMemoize } from '@vueuse/core'
import { blankCanvas, scatter, withStops } from '../art/canvas'
import { paintPortrait, PORTRAIT, type Palette } from '../art/portraits'
import { DESIGN_COUNT } from '../art/warehouses'

const SIDE = 1024
export const PORTRAIT_PIXELS_A_PLOT = 152

/** Left, top, width and height in the atlas, in pixels. */
export type Patch = readonly [number, number, number, number]

export const PATCHES = {
  road: [0, 4, 512, 40],
  litRoad: [0, 60, 512, 40],
  truss: [0, 116, 512, 40],
  lamp: [8, 176, 112, 144],
  glow: [136, 176, 96, 96],
  arrow: [248, 176, 56, 56],
  plain: [264, 264, 48, 48],
  blocks: [544, 8, 320, 300],
} satisfies Record<string, Patch>

export const portraitPatch = (design: number, palette: Palette): Patch => [
  8 + design * 192,
  palette === 'noir' ? 400 : 680,
  PORTRAIT.width * PORTRAIT_PIXELS_A_PLOT,
  PORTRAIT.height * PORTRAIT_PIXELS_A_PLOT,
]

/** The texture coordinates of a point given in shares of a patch, from its top left. */
export const texelOf = (patch: Patch, u: number, v: number): [number, number] => [
  (patch[0] + u * patch[2]) / SIDE,
  (patch[1] + v * patch[3]) / SIDE,
]

/** Where along an alley its lamps stand. The road has their pools of light painted on. */
export const LAMP_POSTS = [0.36, 0.64]

type Pen = CanvasRenderingContext2D

function halo(pen: Pen, x: number, y: number, radius: number, colour: string, strength: number) {
  const stops = [1, 0.5, 0.22, 0.07, 0].map((share) => `rgb(${colour} / ${share * strength})`)
  pen.fillStyle = withStops(pen.createRadialGradient(x, y, 0, x, y, radius), ...stops)
  pen.fillRect(x - radius, y - radius, radius * 2, radius * 2)
}

function road(pen: Pen, mortar: string, setts: string, kerb: string) {
  pen.fillStyle = mortar
  pen.fillRect(0, 2, 512, 36)
  for (let sett = 0; sett < 160; sett++) {
    const row = sett % 4
    pen.fillStyle = `rgb(${setts} / ${0.25 + 0.4 * scatter(sett)})`
    pen.fillRect(Math.floor(sett / 4) * 13 - (row % 2) * 6, 7 + row * 6.6, 11, 5.2)
  }
  pen.fillStyle = kerb
  for (const y of [2, 34]) pen.fillRect(0, y, 512, 4)
  pen.globalCompositeOperation = 'source-atop'
  pen.scale(2, 1)
  for (const post of LAMP_POSTS) halo(pen, post * 256, 18, 38, '255 205 120', 0.95)
}

const PAINTERS: Record<keyof typeof PATCHES, (pen: Pen) => void> = {
  road: (pen) => road(pen, '#1b1e23', '118 126 140', '#aab0ba'),
  litRoad: (pen) => road(pen, '#4a3414', '240 182 84', '#ffd894'),
  truss(pen) {
    pen.strokeStyle = '#474d57'
    pen.lineWidth = 3.5
    // It is deepest at the ends, like an arch.
    const chord = (x: number) => 19 + 44 * (x / 512 - 0.5) ** 2 * 1.7
    pen.beginPath()
    for (let x = 0; x <= 512; x += 16) pen.lineTo(x, x % 32 ? 4 : chord(x))
    for (let x = 512; x >= 0; x -= 16) pen.lineTo(x, chord(x))
    pen.stroke()
  },
  lamp(pen) {
    pen.fillStyle = withStops(pen.createLinearGradient(0, 44, 0, 140), '#f0b65477', '#f0b65400')
    pen.fill(new Path2D('M52 46h8l32 94H20z'))
    halo(pen, 56, 44, 44, '255 200 110', 0.85)
    pen.strokeStyle = '#a7a79f'
    pen.lineWidth = 4
    pen.stroke(new Path2D('M76 140V42q0-14-10-14t-10 10'))
    pen.fillStyle = '#fff6dc'
    pen.fill(new Path2D('M48 42h16q0 10-8 10t-8-10'))
    pen.fillStyle = '#2a2c30'
    pen.fill(new Path2D('M44 43l12-9 12 9zM71 128h10v14H71z'))
  },
  glow: (pen) => halo(pen, 48, 48, 47, '255 255 255', 1),
  arrow(pen) {
    const arrow = new Path2D('M51 28 7 50l10-22L7 6z')
    pen.fillStyle = '#fff'
    pen.strokeStyle = '#0a0b0d'
    pen.lineWidth = 4
    pen.fill(arrow)
    pen.stroke(arrow)
  },
  plain(pen) {
    pen.fillStyle = '#fff'
    pen.fillRect(0, 0, 48, 48)
  },
  /** A wedge of rooftops, seen from far above, for the faces of the dodecahedron. */
  blocks(pen) {
    pen.scale(320 / 192, 300 / 184)
    pen.fillStyle = withStops(pen.createLinearGradient(0, 0, 0, 184), '#0b0d1099', '#12151ab0', '#2a2f38d8')
    pen.fillRect(0, 0, 192, 184)
    for (let block = 0; block < 130; block++) {
      const row = Math.floor(block / 10)
      const [x, y] = [(block % 10) * 20 - scatter(row) * 12, row * 14 + 3]
      pen.fillStyle = `rgb(130 140 158 / ${(0.03 + 0.2 * scatter(block)) * (y / 184)})`
      pen.fillRect(x, y, 17, 11)
      pen.fillStyle = `rgb(240 182 84 / ${0.25 + y / 400})`
      if (scatter(block + 500) < 0.2) pen.fillRect(x + 17, y + 10, 2.4, 2.4)
    }
  },
}

/** All that the scene pastes on, with its light painted in, since real glow is too slow in software. */
export const atlas = useMemoize((): HTMLCanvasElement => {
  const { canvas, pen } = blankCanvas(SIDE, SIDE)
  function paintAt([left, top, width, height]: Patch, paint: (pen: Pen) => void) {
    pen.save()
    pen.translate(left, top)
    pen.clip(new Path2D(`M0 0h${Math.ceil(width)}v${Math.ceil(height)}H0z`))
    paint(pen)
    pen.restore()
  }
  for (const [name, paint] of Object.entries(PAINTERS)) paintAt(PATCHES[name as keyof typeof PATCHES], paint)
  for (let design = 0; design < DESIGN_COUNT; design++) {
    for (const palette of ['noir', 'colour'] as const) {
      paintAt(portraitPatch(design, palette), () =>
        paintPortrait(pen, design, palette, PORTRAIT_PIXELS_A_PLOT),
      )
    }
  }
  return canvas
})
