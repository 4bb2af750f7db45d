<script setup lang="ts">
import { counted } from '@shared/base/text'
import { holdingOf } from '@shared/games/cold/story/slips'
import type { ColdView } from '@shared/games/cold/view'
import { computed } from 'vue'

const { view } = defineProps<{ view: ColdView }>()

const slip = computed(() => view.slipped.at(-1)!)
</script>

<template>
  <section class="slip-note" aria-label="Slip">
    <header>
      <h2 class="title">{{ view.shot ? 'A miss' : 'Close call' }}</h2>
      <p>{{ counted(view.slips, 'slip') }}</p>
    </header>
    <p>
      <b>{{ slip.room }} holds {{ holdingOf(slip.kind) }}.</b> The case is still open, and you keep your marks
      and your round.
    </p>
  </section>
</template>

<style scoped>
.slip-note {
  flex: none;
  padding: 0.4rem 0.6rem 0.5rem;
  border: 1px solid var(--danger);
  border-left-width: 4px;
  background: #231012;
  font: 400 0.9375rem/1.25 var(--font-label);
}

header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
}

h2 {
  color: var(--danger-text);
  font-size: 1.35rem;
}

b {
  color: var(--lamp);
  font-weight: 500;
}

.phone .slip-note {
  padding-block: 0.2rem 0.3rem;
  border-width: 1px 0 0 4px;
  font-size: 0.875rem;
  line-height: 1.2;
}

.phone h2 {
  font-size: 1.1rem;
}
</style>
