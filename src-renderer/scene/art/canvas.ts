/** A canvas to paint a texture or picture on, once. */
export function blankCanvas(width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  // It is read back at once, so the GPU would only slow it.
  return { canvas, pen: canvas.getContext('2d', { willReadFrequently: true })! }
}

/** Evenly spaced colour stops. */
export function withStops(gradient: CanvasGradient, ...colours: string[]) {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour))
  return gradient
}

/** From 0 to 1, and always the same for the same number, so that the scenery never changes. */
export function scatter(index: number) {
  const wave = Math.sin(index * 127.1 + 311.7) * 43758.5453
  return wave - Math.floor(wave)
}
