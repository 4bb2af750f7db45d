/** By seat. The shapes tell players apart where the colours cannot. */
const LOOKS = [
  ['#7cc4ff', 'circle(50%)'],
  ['#ffb070', 'inset(3%)'],
  ['#7fe0b0', 'polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%)'],
  ['#e79bff', 'polygon(50% 0, 100% 36%, 84% 100%, 16% 100%, 0 36%)'],
  ['#f4f08a', 'polygon(0 0, 100% 0, 100% 62%, 50% 100%, 0 62%)'],
  ['#ff9db4', 'polygon(22% 0, 78% 0, 100% 100%, 0 100%)'],
  ['#b9b4ff', 'inset(0 round 50% 50% 0 0)'],
  ['#4fe3e8', 'polygon(50% -18%, 118% 50%, 50% 118%, -18% 50%)'],
] as const

export const colourOf = (seat: number): string => LOOKS[seat]![0]
export const shapeOf = (seat: number): string => LOOKS[seat]![1]
