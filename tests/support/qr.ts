import jsQR from 'jsqr'

/** The text of the QR code in a picture of four bytes a pixel. As with some cameras, one in negative does not count. */
export const decodeQr = (pixels: Uint8ClampedArray, width: number, height: number) =>
  jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data
