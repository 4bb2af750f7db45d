import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  DoubleSide,
  DynamicDrawUsage,
  LinearMipmapNearestFilter,
  Mesh,
  ShaderMaterial,
} from 'three'
import type { Rgb } from '../art/mason'
import type { Point, Size } from '../geometry'
import { FOG } from './fog'
import { atlas, texelOf, type Patch } from './atlas'

/** Room for the busiest cave: 180 one-way alleys. */
const MOST_VERTICES = 32_000

export type Outline = readonly (readonly [u: number, v: number])[]

export interface Tint {
  rgb: Rgb
  opacity: number
  /** How much fog is added, from 0 to 1. */
  haze?: number
}

/** A place on the screen, and the place in a patch that is drawn there. */
export interface Vertex extends Point {
  u: number
  v: number
  tint: Tint
}

/** Textured polygons, refilled for each frame and drawn in one call, in the order given. */
export class Batch {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>
  readonly texture = new CanvasTexture(atlas())
  private readonly position = attribute(3)
  private readonly texel = attribute(3)
  private readonly tint = attribute(4)
  private count = 0

  constructor() {
    Object.assign(this.texture, {
      flipY: false,
      premultiplyAlpha: true,
      minFilter: LinearMipmapNearestFilter,
    })
    const geometry = new BufferGeometry()
    geometry
      .setAttribute('position', this.position)
      .setAttribute('texel', this.texel)
      .setAttribute('tint', this.tint)
    const material = new ShaderMaterial({
      uniforms: { atlas: { value: this.texture } },
      vertexShader: `
        attribute vec3 texel;
        attribute vec4 tint;
        varying vec3 vTexel;
        varying vec4 vTint;
        void main() {
          vTexel = texel;
          vTint = tint;
          gl_Position = projectionMatrix * vec4(position, 1.0);
        }`,
      fragmentShader: `
        uniform sampler2D atlas;
        varying vec3 vTexel;
        varying vec4 vTint;
        void main() {
          // The bias favours the sharper mipmap.
          vec4 paint = texture2D(atlas, vTexel.xy, -0.6);
          gl_FragColor = paint * vTint + vec4(${FOG.map((channel) => channel / 255).join()}, 0.0) * paint.a * vTexel.z;
        }`,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    })
    this.mesh = new Mesh(geometry, material)
    this.mesh.frustumCulled = false
  }

  /** Replaces everything with what `draw` adds. */
  refill(draw: () => void) {
    this.count = 0
    draw()
    this.mesh.geometry.setDrawRange(0, this.count)
    for (const buffer of [this.position, this.texel, this.tint]) {
      buffer.addUpdateRange(0, this.count * buffer.itemSize)
      buffer.needsUpdate = true
    }
  }

  /** The polygon must be convex. */
  polygon(patch: Patch, z: number, vertices: readonly Vertex[]) {
    for (let last = 2; last < vertices.length; last++) {
      for (const { x, y, u, v, tint } of [vertices[0]!, vertices[last - 1]!, vertices[last]!]) {
        const gain = tint.opacity / 255
        this.position.setXYZ(this.count, x, -y, z)
        this.texel.setXYZ(this.count, ...texelOf(patch, u, v), (tint.haze ?? 0) * tint.opacity)
        this.tint.setXYZW(
          this.count++,
          tint.rgb[0] * gain,
          tint.rgb[1] * gain,
          tint.rgb[2] * gain,
          tint.opacity,
        )
      }
    }
  }

  /** The part of a patch inside an outline, which is given in shares of it. Clear pixels cost as much as any. */
  cutOut(patch: Patch, z: number, { x, y, width, height }: Point & Size, outline: Outline, tint: Tint) {
    this.polygon(
      patch,
      z,
      outline.map(([u, v]) => ({ x: x + u * width, y: y + v * height, u, v, tint })),
    )
  }

  /** A whole patch, centred on a point and turned clockwise. */
  sprite(patch: Patch, z: number, { x, y }: Point, [width, height]: [number, number], tint: Tint, turn = 0) {
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)]
    const corner = (u: number, v: number) => {
      const [right, down] = [(u - 0.5) * width, (v - 0.5) * height]
      return { x: x + right * cos - down * sin, y: y + right * sin + down * cos, u, v, tint }
    }
    this.polygon(patch, z, [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)])
  }
}

const attribute = (size: number) =>
  new BufferAttribute(new Float32Array(MOST_VERTICES * size), size).setUsage(DynamicDrawUsage)
