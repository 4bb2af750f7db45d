<script setup lang="ts">
import type { WumpiView } from '@shared/games/wumpi/view'
import { obituaryOf } from '@shared/games/wumpi/story/obituaries'
import { computed } from 'vue'
import { useMatch } from '../../match/store'

const match = useMatch<WumpiView>()
/** The latest first. */
const column = computed(() =>
  match.value.players
    .toSorted((a, b) => (b.diedAt ?? 0) - (a.diedAt ?? 0))
    .flatMap((player) => obituaryOf(player, match.value) ?? []),
)
</script>

<template>
  <section v-if="column.length > 0" class="obituaries paper" aria-labelledby="obituaries">
    <h2 id="obituaries" class="title">Obituaries</h2>
    <ul tabindex="0" aria-label="The dead">
      <li v-for="{ id, name, text } in column" :key="id">
        <b><bdi dir="ltr">{{ name }}</bdi></b
        >, {{ text }}
      </li>
    </ul>
  </section>
</template>

<style scoped>
.obituaries {
  display: flex;
  flex: 0 1 auto;
  flex-direction: column;
  min-height: 4.5rem;
  max-height: 34%;
  padding: 0.4rem 0.8rem 0.3rem;
  outline: 3px solid var(--ink);
  outline-offset: -6px;
  background: #d3d0c7;
  box-shadow: none;
  animation: appear 0.5s;
}

h2 {
  padding: 0.2rem 0 0.1rem;
  font-size: 1.0625rem;
  letter-spacing: 0.12em;
  text-align: center;
}

ul {
  min-height: 0;
  margin-bottom: 0.2rem;
  overflow-y: auto;
  outline-offset: -2px;
  font-size: 0.8125rem;
  line-height: 1.2;
  overflow-wrap: anywhere;
  user-select: text;
}

li {
  padding: 0.25rem 0;
  border-top: 1px solid var(--edge);
  animation: appear 0.5s;
}

b {
  font: 500 0.8125rem/1 var(--font-label);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

@media (width < 54rem), (height < 32rem) {
  .obituaries {
    max-height: 12rem;
  }
}

.phone .obituaries {
  max-height: 45%;
}
</style>
