<script setup lang="ts">
import { useCase } from './store'

const inHand = useCase()
</script>

<template>
  <div class="dealing-note" aria-live="polite">
    <p v-if="inHand.state.working === 'deal'" class="paper">
      <span class="stamp">Working</span>
      The clerk is digging out the file.
      <i />
    </p>
  </div>
</template>

<style scoped>
.dealing-note {
  position: fixed;
  top: 38%;
  left: 50%;
  z-index: 20;
  translate: -50%;
  pointer-events: none;
}

p {
  display: grid;
  justify-items: center;
  gap: 0.8rem;
  padding: 1.2rem 1.6rem;
  outline: 100vmax solid #05060799;
  /* Not the story's font, which is large, and would be fetched ahead of a link's case. */
  font: 1rem var(--font-text);
  /* A quick deal is over before it shows. */
  animation: appear 0.2s 0.25s backwards;
}

i {
  width: 3rem;
  border-top: 3px solid var(--accent);
  animation: search 0.9s steps(6) infinite alternate;
}

@keyframes search {
  from {
    translate: -200%;
  }
  to {
    translate: 200%;
  }
}

.phone p {
  width: max-content;
  max-width: 90vw;
}
</style>
