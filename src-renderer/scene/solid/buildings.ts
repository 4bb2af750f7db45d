import {
  BufferGeometry,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedMesh,
  Object3D,
  ShaderMaterial,
} from 'three'
import { MAX_ROOMS } from '@shared/cave/cave'
import { DESIGN_COUNT, designOf, STANCE, warehouse } from '../art/warehouses'
import type { Frame } from '../frame'
import { mix } from '../geometry'
import { times } from '../layout/shape'
import { colourAt, type Flood, type Lighting } from '../lighting'
import { clarityAt, zOf } from './streets'

function geometryOf(design: number) {
  const [position, noir, colour, index] = times(4, (): number[] => []) as [
    number[],
    number[],
    number[],
    number[],
  ]
  for (const { corners, near, far } of warehouse(design)) {
    const first = position.length / 3
    for (const [i, corner] of corners.entries()) {
      position.push(...corner)
      noir.push(...(i < 2 ? near : far).noir)
      colour.push(...(i < 2 ? near : far).colour)
      if (i >= 2) index.push(first, first + i - 1, first + i)
    }
  }
  return new BufferGeometry()
    .setIndex(index)
    .setAttribute('position', new Float32BufferAttribute(position, 3))
    .setAttribute('noir', new Float32BufferAttribute(noir, 3))
    .setAttribute('colour', new Float32BufferAttribute(colour, 3))
    .setAttribute(
      'mood',
      new InstancedBufferAttribute(new Float32Array(MAX_ROOMS * 3), 3).setUsage(DynamicDrawUsage),
    )
}

/** The warehouses, which stay upright however the district is turned. */
export class Buildings {
  // `mood` is how much colour has come back, how much the fog leaves, and how bright the light is.
  private readonly material = new ShaderMaterial({
    vertexShader: `
      attribute vec3 noir, colour, mood;
      varying vec3 vTone;
      void main() {
        vec3 fog = mix(vec3(44.0, 50.0, 61.0), vec3(84.0, 62.0, 128.0), mood.x);
        vTone = mix(fog, mix(noir, colour, mood.x) * mood.z, mood.y) / 255.0;
        gl_Position = projectionMatrix * instanceMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `
      varying vec3 vTone;
      void main() { gl_FragColor = vec4(vTone, 1.0); }`,
  })
  readonly meshes = times(DESIGN_COUNT, (design) =>
    Object.assign(new InstancedMesh(geometryOf(design), this.material, MAX_ROOMS), { frustumCulled: false }),
  )
  private readonly stand = new Object3D()

  place(frame: Frame, { prominence }: Lighting, flood: Flood | null) {
    for (const mesh of this.meshes) mesh.count = 0
    for (const [index, spot] of frame.rooms.entries()) {
      const mesh = this.meshes[designOf(index + 1)]!
      // As in true perspective, those on the left show their right side, and those below show their roofs.
      const [across, down] = [spot.x / frame.width - 0.5, spot.y / frame.height - 0.5]
      this.stand.rotation.set(STANCE.pitch + 0.3 * Math.tanh(down), STANCE.yaw + 0.9 * Math.tanh(across), 0)
      this.stand.position.set(spot.x, -spot.y, zOf(spot.depth))
      this.stand.scale.setScalar(spot.size)
      this.stand.updateMatrix()
      const [colour, standsOut] = [colourAt(flood, spot), prominence[index]!]
      const clarity = mix(clarityAt(spot.depth), 1, Math.max(standsOut * 0.8 - 0.3, colour * 0.3))
      mesh.geometry.attributes.mood!.setXYZ(
        mesh.count,
        colour,
        clarity,
        mix(0.86, 1.12, Math.max(standsOut, colour)),
      )
      mesh.setMatrixAt(mesh.count++, this.stand.matrix)
    }
    for (const mesh of this.meshes)
      mesh.instanceMatrix.needsUpdate = mesh.geometry.attributes.mood!.needsUpdate = true
  }
}
