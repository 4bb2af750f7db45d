import { shallowRef } from 'vue'

/** For a guest who is waiting: leaves the tables for the solo game, until a match of theirs starts. */
export const playAlone = shallowRef<(() => unknown) | null>(null)
