export interface Instructions {
  title: string
  summary: string
  credit: string
  sections: { heading: string; text: string }[]
}
