import { OrthographicCamera, Scene, WebGLRenderer } from 'three'
import type { Tier } from '../effects'
import type { Frame } from '../frame'
import { PORTRAIT_PIXELS_A_PLOT } from './atlas'
import { Batch } from './batch'
import { Buildings } from './buildings'
import { DEPTH_RANGE } from './fog'
import { groundLayers } from './ground'
import type { Shot } from './layer'
import { streetLayers } from './streets'
import { haloLayers, portraitLayers } from './yards'

/** Pixels drawn for each CSS pixel. Drawing more than the screen has is what smooths the models' edges. */
const DENSITY: Record<Tier, (screen: number) => number> = {
  high: (screen) => Math.min(3, screen < 2 ? screen * 2 : screen),
  medium: (screen) => Math.min(2, screen),
  low: () => 1,
}

/** Draws frames with three.js. Its units are CSS pixels, since a frame has its perspective already. */
export class SolidScene {
  private readonly renderer: WebGLRenderer
  private readonly camera = new OrthographicCamera(0, 1, 0, -1, -DEPTH_RANGE, 2 * DEPTH_RANGE)
  private readonly batch = new Batch()
  private readonly scene = new Scene().add(this.batch.mesh)
  private buildings?: Buildings
  private fitted = ''

  constructor(context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context })
    this.renderer.setClearAlpha(0)
    // Checking waits for the compiler, and these shaders never change.
    this.renderer.debug.checkShaderErrors = import.meta.env.DEV
  }

  draw(view: Omit<Shot, 'lavish'>, tier: Tier, screenDensity: number) {
    const density = DENSITY[tier](screenDensity)
    const shot = { ...view, lavish: tier !== 'low' }
    this.fit(shot.frame, density)

    // Close up, a picture would blur.
    const largest = Math.max(...shot.frame.rooms.map(({ size }) => size)) * density
    const modelled = density >= 2 || largest > PORTRAIT_PIXELS_A_PLOT * 1.4
    if (modelled) this.scene.add((this.buildings ??= new Buildings()).place(shot))
    else this.buildings?.group.removeFromParent()
    this.batch.mesh.material.depthTest = this.renderer.autoClearDepth = modelled

    const layers = [groundLayers, streetLayers, haloLayers, ...(modelled ? [] : [portraitLayers])].flatMap(
      (make) => make(shot),
    )
    this.batch.refill(() => layers.sort((a, b) => a.z - b.z).forEach(({ z, draw }) => draw(this.batch, z)))
    this.renderer.render(this.scene, this.camera)
  }

  dispose() {
    for (const { geometry, material } of [...(this.buildings?.meshes ?? []), this.batch.mesh]) {
      geometry.dispose()
      material.dispose()
    }
    this.batch.texture.dispose()
    this.renderer.dispose()
  }

  private fit({ width, height }: Frame, density: number) {
    const wanted = `${width} ${height} ${density}`
    if (wanted === this.fitted) return
    this.fitted = wanted
    this.renderer.setDrawingBufferSize(width, height, density)
    Object.assign(this.camera, { right: width, bottom: -height }).updateProjectionMatrix()
  }
}
