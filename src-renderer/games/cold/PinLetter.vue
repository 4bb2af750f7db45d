<script lang="ts">
/** Faint enough to belong to a town without colour. The letter tells them apart too. */
const TONES: Record<string, string> = { A: '#8fc7ee', B: '#a9dba0', C: '#dcaee6', D: '#f2a98c' }

export const toneOf = (letter: string | null): string => TONES[letter ?? ''] ?? '#ffe9b8'
</script>

<script setup lang="ts">
defineProps<{ letter: string }>()
</script>

<template>
  <b class="pin-letter" :style="{ background: toneOf(letter) }">{{ letter }}</b>
</template>

<style scoped>
.pin-letter {
  display: inline-block;
  flex: none;
  width: 1.15em;
  border-radius: 50%;
  box-shadow: 0 0 0 1px #0a0b0d;
  color: #0a0b0d;
  font: 600 1em/1.15 var(--font-label);
  letter-spacing: 0;
  text-align: center;
}
</style>
