// The shapes of the title card, on a canvas of 1280 by 760.

export const GROUND = 690

/** Each building's width, then its height, from the left. */
const FAR =
  '70,250 46,330 80,210 38,290 92,380 54,240 66,310 44,430 84,270 58,350 74,230 40,300 96,250 52,320 70,260 48,390 88,280 60,340 80,240 60,300'
const NEAR = '130,120 90,170 150,110 80,190 140,140 110,210 160,150 90,180 170,130 180,200'
const TOWER = 320
const MENU_EDGE = 560

interface Building {
  x: number
  width: number
  top: number
}

function buildingsOf(sizes: string): Building[] {
  let left = 0
  return sizes.split(' ').map((size) => {
    const [width, height] = size.split(',').map(Number) as [number, number]
    left += width
    return { x: left - width, width, top: GROUND - height }
  })
}

function outline({ x, width, top }: Building): string {
  const step = width / 6
  const spire = `h${step}v-18h${step}v-20h${step - 1}l1-46 1 46h${step - 1}v20h${step}v18h${step}`
  return `M${x} ${GROUND}V${top}${GROUND - top > TOWER ? spire : `h${width}`}V${GROUND}z`
}

const upTo = (count: number) => [...Array(count).keys()]

// Squares taken modulo a prime scatter the windows, the same way every night.
function windows({ x, width, top }: Building, isLit: (pane: number) => boolean): string {
  const columns = Math.floor((width - 7) / 14)
  return upTo(columns * Math.floor((GROUND - top - 24) / 20))
    .filter(isLit)
    .map((pane) => `M${x + 9 + (pane % columns) * 14} ${top + 14 + Math.floor(pane / columns) * 20}h5v9h-5z`)
    .join('')
}

const skylineOf = (sizes: string, cases: number[]) =>
  buildingsOf(sizes).map((building, index) => ({
    outline: outline(building),
    fewWindows: windows(building, (pane) => pane < 60 && (pane * pane + index * 7) % 13 === 3),
    manyWindows: windows(building, (pane) => (pane * pane * 5 + pane * 3 + index * 7) % 11 < 5),
    case: cases[index]!,
    behindMenu: building.x < MENU_EDGE,
  }))

// Each building takes its colour from one case of the campaign. The first cases have those that nothing hides.
export const FAR_SKYLINE = skylineOf(
  FAR,
  [28, 23, 29, 17, 24, 11, 18, 7, 13, 1, 8, 14, 19, 2, 9, 25, 4, 20, 15, 26],
)
export const NEAR_SKYLINE = skylineOf(NEAR, [27, 21, 12, 16, 3, 30, 10, 5, 22, 6])
