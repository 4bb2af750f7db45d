import { scatter } from '../art/canvas'

export const SKY = { width: 1600, height: 1000 }

/** A row of towers as two SVG paths: their outline, and their lit windows. */
function row(seed: number, lowest: number, tallest: number, breadth: number, lit: number) {
  let [towers, windows] = ['', '']
  const chance = () => scatter(seed++)
  for (let x = -20; x < SKY.width;) {
    const width = Math.round(breadth * (0.6 + chance()))
    // The city dips in the middle, where the district hangs.
    const fromMiddle = Math.min(1, Math.abs(x + width / 2 - SKY.width / 2) / 620)
    const height = Math.round(
      (lowest + (tallest - lowest) * chance() ** 1.5) * (0.35 + 0.75 * fromMiddle ** 1.5),
    )
    const top = SKY.height - height
    const style = chance()
    towers += `M${x} ${top}h${width}V${SKY.height}H${x}z`
    if (style < 0.5) towers += `M${x + width * 0.17} ${top + 1}v-19h${width * 0.66}v19z`
    if (style < 0.28)
      towers += `M${x + width * 0.33} ${top - 17}v-17l${width * 0.17 - 1}-9 1-44 1 44 ${width * 0.17 - 1} 9v17z`
    if (style > 0.8) towers += `M${x + 9} ${top + 1}v-9h-2v-13l9-6 9 6v13h-2v9h-2v-9h-10v9z`
    for (let y = top + 10; y < SKY.height; y += breadth / 4.5) {
      for (let left = x + 6; left < x + width - 8; left += breadth / 6) {
        if (chance() < lit)
          windows += `M${Math.round(left)} ${Math.round(y)}h${breadth / 16}v${breadth / 10}h${-breadth / 16}z`
      }
    }
    x += width + Math.round(chance() * 8) - 2
  }
  return { towers, windows }
}

/** The furthest first. */
export const SKYLINE = [
  row(1, 230, 500, 48, 0.06),
  row(5000, 130, 340, 64, 0.1),
  row(9000, 50, 190, 80, 0.09),
]
