import { OrthographicCamera, Scene, WebGLRenderer } from 'three'
import type { Tier } from '../effects'
import type { Frame } from '../frame'
import type { Flood, Lighting } from '../lighting'
import { Batch } from './batch'
import { Buildings } from './buildings'
import { DEPTH_RANGE, drawStreets } from './streets'

const SHARPEST: Record<Tier, number> = { high: 3, medium: 1.5, low: 1 }

/** Draws frames with three.js. Its units are CSS pixels, since a frame has its perspective already. */
export class SolidScene {
  private readonly renderer: WebGLRenderer
  private readonly camera = new OrthographicCamera(0, 1, 0, -1, -DEPTH_RANGE, 2 * DEPTH_RANGE)
  private readonly buildings = new Buildings()
  private readonly streets = new Batch()
  private readonly scene = new Scene().add(...this.buildings.meshes, this.streets.mesh)
  private fitted = ''

  constructor(context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context })
    this.renderer.setClearAlpha(0)
    // Checking waits for the compiler, and these shaders never change.
    this.renderer.debug.checkShaderErrors = import.meta.env.DEV
  }

  draw(frame: Frame, lighting: Lighting, flood: Flood | null, tier: Tier, pixelRatio: number) {
    this.fit(frame, Math.min(pixelRatio, SHARPEST[tier]))
    this.buildings.place(frame, lighting, flood)
    drawStreets(this.streets, frame, lighting, flood, tier !== 'low')
    this.renderer.render(this.scene, this.camera)
  }

  dispose() {
    for (const { geometry, material } of [...this.buildings.meshes, this.streets.mesh]) {
      geometry.dispose()
      material.dispose()
    }
    this.streets.texture.dispose()
    this.renderer.dispose()
  }

  private fit({ width, height }: Frame, pixelRatio: number) {
    const wanted = `${width} ${height} ${pixelRatio}`
    if (wanted === this.fitted) return
    this.fitted = wanted
    this.renderer.setDrawingBufferSize(width, height, pixelRatio)
    Object.assign(this.camera, { right: width, bottom: -height }).updateProjectionMatrix()
  }
}
