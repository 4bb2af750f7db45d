import { ref } from 'vue'

/** In a browser, a sentence that says where progress is kept, or why it cannot be. */
export const whereKept = ref<string | null>(null)
