<script setup lang="ts">
defineProps<{ room: number | null; outcome?: string | null; announcement?: string }>()
</script>

<template>
  <section
    class="facts"
    aria-label="Facts"
    :data-room="room ?? undefined"
    :data-outcome="outcome ?? undefined"
  >
    <div v-if="room !== null" class="fact room">
      <h2 class="label">Room</h2>
      <p class="title">{{ room }}</p>
    </div>
    <slot />
    <p id="facts-in-words" class="sr-only" aria-live="polite" aria-atomic="true">{{ announcement }}</p>
  </section>
</template>

<style scoped>
.facts {
  position: relative;
  display: flex;
  min-height: 5.75rem;
  border: 1px solid var(--line);
  border-top: 0;
  background: var(--panel);
}

.facts :deep(.fact) {
  display: flex;
  flex-direction: column;
  gap: 0.25rem;
  min-width: 0;
  padding: 0.45rem clamp(0.45rem, 2cqi, 1rem);
}

.facts :deep(.fact + .fact) {
  border-left: 1px solid var(--line);
}

.room {
  flex: none;
  align-items: center;
  width: clamp(3.9rem, 14cqi, 6rem);
}

.room p {
  margin: auto 0;
  color: var(--lamp);
  font-size: clamp(2.1rem, 7.5cqi, 3.1rem);
  line-height: 1;
  white-space: nowrap;
}

/* Two rows, with the doors in the lower. */
.phone .facts {
  flex-wrap: wrap;
  min-height: 8.5rem;
}

.phone .facts :deep(.fact) {
  gap: 0.15rem;
  padding: 0.25rem 0.4rem;
  border: 0;
}

.phone .facts :deep(.wide) {
  flex: 1 0 100%;
  order: -1;
  min-height: 4.5rem;
}

.phone .room {
  width: 3.6rem;
}

.phone .room p {
  font-size: 2rem;
}
</style>
