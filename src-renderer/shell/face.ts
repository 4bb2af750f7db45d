import { reactive } from 'vue'

/**
 * Where the page is shown: in the window unless `guest`. A `phone` is a guest's browser with a small screen or a
 * finger for a pointer, and its root element has that class.
 */
export const face = reactive({ guest: false, phone: false })

/** Of two ways to say how a thing is done, the one for this player. */
export const keysOrTouch = (byKeys: string, byTouch: string): string => (face.phone ? byTouch : byKeys)
