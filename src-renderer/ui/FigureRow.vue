<script setup lang="ts">
defineProps<{ figures: Record<string, string | number> }>()
</script>

<template>
  <dl class="figure-row">
    <div v-for="(figure, name) in figures" :key="name">
      <dt class="label">{{ name }}</dt>
      <dd>{{ figure.toLocaleString('en') }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.figure-row {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0.5rem 1.25rem;
}

div {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column-reverse;
  padding-left: 0.7rem;
  border-left: 1px solid var(--line);
}

dd {
  font: 400 var(--figure-size, 1.5rem) / 1.25 var(--font-label);
}

.phone .figure-row {
  column-gap: 0.5rem;
}

.phone div {
  padding-left: 0.4rem;
}

.phone dt {
  letter-spacing: 0.04em;
}
</style>
