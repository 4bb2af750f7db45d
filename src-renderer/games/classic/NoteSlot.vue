<!-- A phone has room for one note, and the last wins. Its height is fixed, so that the map holds still. -->
<template>
  <div class="note-slot"><slot /></div>
</template>

<style scoped>
.note-slot {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  height: clamp(7rem, 21dvh, 11rem);
  padding-block: 0.25rem;
}

.note-slot > :deep(:not(:last-child)) {
  display: none;
}

.note-slot :deep(.log) {
  padding: 0.4rem 0.6rem 0;
  font-size: clamp(0.8125rem, 2.2vmin, 1.0625rem);
  line-height: 1.3;
}

.note-slot :deep(.teaching-note) {
  padding: 0.3rem 2.5rem 0.25rem 0.5rem;
  font-size: clamp(0.8125rem, 2.2vmin, 1.0625rem);
  line-height: 1.2;
}

.note-slot :deep(.teaching-note h2) {
  margin: 0 0 0.1rem;
}

/* What to do stays in view, however long the reason. */
.note-slot :deep(.teaching-note .task) {
  position: sticky;
  bottom: 0;
  margin: 0;
  padding-top: 0.15rem;
  background: #211a0e;
}

.note-slot :deep(.teaching-note:has(.actions)) {
  padding-right: 5.25rem;
}

.note-slot :deep(.teaching-note .actions) {
  position: absolute;
  right: 0.25rem;
  bottom: 0.25rem;
  display: grid;
  width: 4.75rem;
}

.note-slot :deep(.teaching-note .actions .btn) {
  padding-inline: 0.1em;
  letter-spacing: 0.02em;
}

@media (orientation: landscape) {
  .note-slot {
    height: 100%;
    padding-top: 0;
    contain: size;
  }
}
</style>
