<script setup lang="ts">
defineProps<{ paragraphs: readonly string[] }>()

/** A full stop that does not end a title, such as Mrs. */
const BETWEEN_SENTENCES = /(?<=\.)(?<!\b[A-Z][a-z]{0,2}\.) /
</script>

<template>
  <ol class="argument-text">
    <li v-for="(paragraph, i) in paragraphs" :key="i">
      <p v-for="(sentence, line) in paragraph.split(BETWEEN_SENTENCES)" :key="line">{{ sentence }}</p>
    </li>
  </ol>
</template>

<style scoped>
.argument-text {
  display: grid;
  gap: 0.5rem;
  padding-bottom: 0.2rem;
  font: 400 0.9375rem/1.15 var(--font-label);
}

li {
  display: grid;
  gap: 0.3rem;
  padding-left: 0.5rem;
  border-left: 2px solid var(--edge);
}

@media (height < 44rem) {
  .argument-text {
    gap: 0.35rem;
    font-size: 0.875rem;
  }

  li {
    gap: 0.15rem;
  }
}
</style>
