/** Resolves once the page, as it stands now, has been handed to the screen. */
export const afterPaint = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))

/** How long the scene holds still after an action, so that drawing it does not delay the page's own answer. */
export const HOLD_MS = 50
