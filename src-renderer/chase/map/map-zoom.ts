import { computed, shallowRef, watch, type Ref } from 'vue'
import { useFingers } from '../../scene/fingers'
import { clamp, type Point, type Size } from '../../scene/geometry'

const CLOSEST = 2.5
/** The share of the map, from each edge, that the followed spot is kept out of. */
const EDGE = 0.3

/** Lets fingers pinch and drag a map of this size. A zoomed one keeps `followed` in view. Returns its style. */
export function useMapZoom(
  root: Readonly<Ref<HTMLElement | null>>,
  size: () => Size,
  followed: () => Point | null,
) {
  const view = shallowRef({ x: 0, y: 0, zoom: 1 })

  function place(x: number, y: number, zoom = view.value.zoom) {
    const { width, height } = size()
    view.value = { x: clamp(x, width * (1 - zoom), 0), y: clamp(y, height * (1 - zoom), 0), zoom }
  }

  useFingers(root, {
    drag: (by) => place(view.value.x + by.x, view.value.y + by.y),
    zoom(factor, { x, y }) {
      const before = view.value
      const zoom = clamp(before.zoom * factor, 1, CLOSEST)
      place(x - ((x - before.x) * zoom) / before.zoom, y - ((y - before.y) * zoom) / before.zoom, zoom)
    },
  })

  watch([followed, size], ([spot, { width, height }]) => {
    const { x, y, zoom } = view.value
    const keep = (shift: number, at: number | undefined, length: number) =>
      at === undefined ? shift : clamp(shift, length * EDGE - at * zoom, length * (1 - EDGE) - at * zoom)
    place(keep(x, spot?.x, width), keep(y, spot?.y, height))
  })

  return computed(() => {
    const { x, y, zoom } = view.value
    return zoom === 1 ? {} : { transform: `translate(${x}px, ${y}px) scale(${zoom})` }
  })
}
