<script setup lang="ts">
import type { MatchSearchResult } from '@shared/lan/records/search'
import { numberText } from '@shared/base/text'
import { whenText } from '@shared/base/dates'

defineProps<{ shown: MatchSearchResult; offset: number; pageSize: number }>()
defineEmits<{ open: [id: string]; turn: [pages: number] }>()
</script>

<template>
  <section class="match-shelf" aria-label="Matches">
    <div class="row">
      <h2 class="label">
        Matches {{ numberText(offset + 1) }} to {{ numberText(offset + shown.cards.length) }} of
        {{ numberText(shown.matching) }}
      </h2>
      <template v-if="shown.matching > shown.cards.length">
        <button class="btn small" data-repeatable :aria-disabled="offset === 0" @click="$emit('turn', -1)">
          Newer matches
        </button>
        <button
          class="btn small"
          data-repeatable
          :aria-disabled="offset + pageSize >= shown.matching"
          @click="$emit('turn', 1)"
        >
          Older matches
        </button>
      </template>
    </div>
    <ul>
      <li v-for="{ id, title, outcome, result, table, ended } in shown.cards" :key="id" :data-attempt="id">
        <button @click="$emit('open', id)">
          <b>{{ title }}{{ outcome && ` · ${outcome}` }}</b>
          <span>{{ result }}</span>
          <span class="muted">{{ table }}</span>
          <span class="muted">{{ whenText(ended) }}</span>
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.match-shelf {
  margin-bottom: var(--gap);
}

h2 {
  margin-right: auto;
}

/* Not `disabled`, which would drop the focus on reaching the last page. */
[aria-disabled='true'] {
  opacity: 0.4;
  pointer-events: none;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(18.5rem, 100%), 1fr));
  gap: 0.6rem var(--gap);
  margin-top: 0.4rem;
}

li button {
  display: grid;
  align-content: start;
  width: 100%;
  height: 100%;
  padding: 0.5rem 0.7rem;
  border: 1px solid var(--edge);
  background: var(--panel);
  font-size: 0.8125rem;
  text-align: left;
  overflow-wrap: anywhere;
}

li button:hover {
  border-color: var(--lamp);
}

b {
  color: var(--lamp);
  font: 400 1rem/1.4 var(--font-label);
}
</style>
