import {
  BufferGeometry,
  DynamicDrawUsage,
  Float32BufferAttribute,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Object3D,
  ShaderMaterial,
} from 'three'
import { MAX_ROOMS } from '@shared/cave/cave'
import { DESIGN_COUNT, designOf, STANCE, warehouse } from '../art/warehouses'

import { times } from '../layout/shape'
import type { Shot } from './layer'
import { FOG, moodOf, zOf } from './fog'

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
        vTone = mix(vec3(${FOG.join()}), mix(noir, colour, mood.x) * mood.z, mood.y) / 255.0;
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
  readonly group = new Group().add(...this.meshes)

  place({ frame, lighting: { prominence }, flood }: Shot): Group {
    for (const mesh of this.meshes) mesh.count = 0
    for (const [index, spot] of frame.rooms.entries()) {
      const mesh = this.meshes[designOf(index + 1)]!
      // As in true perspective, those on the left show their right side, and those below show their roofs.
      const [across, down] = [spot.x / frame.width - 0.5, spot.y / frame.height - 0.5]
      this.stand.rotation.set(STANCE.pitch + 0.3 * Math.tanh(down), STANCE.yaw + 0.9 * Math.tanh(across), 0)
      this.stand.position.set(spot.x, -spot.y, zOf(spot.depth))
      this.stand.scale.setScalar(spot.size)
      this.stand.updateMatrix()
      const { colour, clarity, brightness } = moodOf(spot, prominence[index]!, flood)
      mesh.geometry.attributes.mood!.setXYZ(mesh.count, colour, clarity, brightness)
      mesh.setMatrixAt(mesh.count++, this.stand.matrix)
    }
    for (const mesh of this.meshes)
      mesh.instanceMatrix.needsUpdate = mesh.geometry.attributes.mood!.needsUpdate = true
    return this.group
  }
}
