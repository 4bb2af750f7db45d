<script setup lang="ts">
import { membershipText, type Diagnostics } from '@shared/lan/network/status'
import { computed } from 'vue'

const { diagnostics } = defineProps<{ diagnostics: Diagnostics }>()

const dropped = computed(() =>
  Object.entries(diagnostics.dropped)
    .filter(([, count]) => count > 0)
    .map(([reason, count]) => `${count} ${reason}`)
    .join(', '),
)
</script>

<template>
  <div class="traffic stack">
    <table v-if="diagnostics.adapters.length > 0">
      <thead class="label">
        <tr>
          <th>Adapter</th>
          <th class="address">Address</th>
          <th>Group</th>
          <th class="figure">Sent</th>
          <th class="figure">Heard</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="adapter in diagnostics.adapters" :key="adapter.name + adapter.address">
          <td>{{ adapter.name }}</td>
          <td>{{ adapter.address }}</td>
          <td :class="{ trouble: adapter.problem }">
            {{ adapter.problem ?? membershipText(adapter) }}
          </td>
          <td class="figure">{{ adapter.sent }}</td>
          <td class="figure">{{ adapter.heard }}</td>
        </tr>
      </tbody>
    </table>
    <table v-if="diagnostics.peers.length > 0">
      <thead class="label">
        <tr>
          <th>Player</th>
          <th class="address">Address</th>
          <th>Heard by</th>
          <th class="figure">Hears you</th>
          <th class="figure">Loss</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="peer in diagnostics.peers" :key="peer.id">
          <td class="ellipsis" :title="peer.label">
            <bdi dir="ltr">{{ peer.label }}</bdi>
          </td>
          <td>{{ peer.address }}</td>
          <td>{{ peer.via }}</td>
          <td class="figure" :class="{ trouble: peer.hearsUs === false }">
            {{ peer.hearsUs === null ? 'unknown' : peer.hearsUs ? 'yes' : 'no' }}
          </td>
          <td class="figure">{{ Math.round(100 * peer.loss) }}%</td>
        </tr>
      </tbody>
    </table>
    <p class="muted">
      Group {{ diagnostics.group }}, port {{ diagnostics.port }}, TTL {{ diagnostics.ttl }}. Packets dropped:
      {{ dropped || 'none' }}.
    </p>
  </div>
</template>

<style scoped>
.traffic {
  font-size: 0.8125rem;
  user-select: text;
}

table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

th,
td {
  padding: 0.25rem 0.5rem 0.25rem 0;
  border-bottom: 1px solid var(--line);
  font-weight: inherit;
  text-align: left;
  overflow-wrap: anywhere;
}

.address {
  width: 42%;
}

.figure {
  width: 11%;
  text-align: right;
}
</style>
