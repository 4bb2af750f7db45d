/** Resolves once the page, as it stands now, has been handed to the screen. */
export const afterPaint = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))
