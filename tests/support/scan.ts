import type { Page } from '@playwright/test'
import { decodeQr } from './qr'
import type { Game } from './window'

/** Reads a page's QR code as a camera would: from a picture of the whole screen. */
export async function scan({ app }: Game, page: Page) {
  const { pixels, width, height } = await app.evaluate(
    ({ nativeImage }, png) => {
      const image = nativeImage.createFromBuffer(Buffer.from(png, 'base64'))
      return { ...image.getSize(), pixels: image.toBitmap().toString('base64') }
    },
    (await page.screenshot()).toString('base64'),
  )
  return decodeQr(new Uint8ClampedArray(Buffer.from(pixels, 'base64')), width, height)
}
