export type Lesson = readonly [heading: string, text: string]
