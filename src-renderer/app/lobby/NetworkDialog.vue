<script setup lang="ts">
import { refuse } from '@shared/base/result'
import type { Diagnostics } from '@shared/lan/network/status'
import { useTimeoutPoll } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { ask, copyText } from '../../bridge/bridge'
import { useLan } from '../../match/store'
import NoirDialog from '../../ui/NoirDialog.vue'
import DiscoveryButton from './DiscoveryButton.vue'
import NetworkFindings from './NetworkFindings.vue'
import NetworkTraffic from './NetworkTraffic.vue'
import OneLineForm from '../../ui/OneLineForm.vue'

const REFRESH_MS = 1000

const lan = useLan()
const diagnostics = shallowRef<Diagnostics | null>(null)

const offers = computed(() =>
  [
    { lead: 'Yours:', addresses: lan.network.addresses.slice(0, 1) },
    { lead: 'If that fails:', addresses: lan.network.addresses.slice(1) },
  ].filter(({ addresses }) => addresses.length > 0),
)

async function refresh() {
  const reply = await ask('lan:diagnostics')
  if (reply.ok) diagnostics.value = reply.value
}
useTimeoutPoll(refresh, REFRESH_MS, { immediateCallback: true })

const connect = (address: string) => ask('lan:connect', address)
const setPassphrase = async (passphrase: string | null) =>
  (await lan.mayLeave()) ? ask('lan:passphrase', passphrase) : refuse('declined', 'Nothing has changed.')
</script>

<template>
  <NoirDialog title="Network diagnostics" width="50rem">
    <div class="stack">
      <p v-if="diagnostics" class="label">
        Wumpus Noir {{ diagnostics.version }} · protocol {{ diagnostics.protocol }}
      </p>
      <NetworkFindings v-if="diagnostics" :findings="diagnostics.findings" :platform="diagnostics.platform" />
      <div class="halves">
        <section class="stack" aria-labelledby="by-address">
          <h3 id="by-address" class="label">Reach a friend by address</h3>
          <p v-if="lan.network.addresses.length === 0" class="muted">You have no address at the moment.</p>
          <p v-for="{ lead, addresses } in offers" :key="lead" class="row">
            <span class="muted">{{ lead }}</span>
            <button
              v-for="address in addresses"
              :key="address"
              class="address"
              :class="{ likeliest: address === lan.network.addresses[0] }"
              :aria-label="`Copy your address, ${address}`"
              title="Copy"
              @click="copyText(address, 'Your address is on the clipboard.')"
            >
              {{ address }}
            </button>
          </p>
          <OneLineForm
            label="A friend’s address"
            placeholder="192.168.1.20"
            action="Connect"
            done="Calling. They will appear on the roster if they answer."
            :send="connect"
          />
        </section>
        <section class="stack" aria-labelledby="private-game">
          <h3 id="private-game" class="label">Private game</h3>
          <p v-if="lan.network.private" class="row">
            A passphrase is set.
            <button class="btn small" :disabled="lan.atStake" @click="setPassphrase(null)">Go public</button>
          </p>
          <p v-else class="muted">Be seen only by those who share it.</p>
          <OneLineForm
            label="Passphrase"
            action="Go private"
            done="Give your friends the same passphrase."
            secret
            :disabled="lan.atStake"
            :send="setPassphrase"
          />
        </section>
      </div>
      <NetworkTraffic v-if="diagnostics && lan.network.state !== 'off'" :diagnostics />
    </div>
    <template #actions>
      <DiscoveryButton class="discovery" />
      <button
        class="btn primary"
        :disabled="!diagnostics"
        @click="copyText(diagnostics!.report, 'The report is on the clipboard.')"
      >
        Copy the report
      </button>
    </template>
  </NoirDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  gap: 1rem 1.5rem;
  font-size: 0.8125rem;
}

.halves .stack {
  gap: 0.4rem;
}

.halves p {
  min-height: 1.75rem;
  align-content: center;
}

h3 {
  color: var(--accent);
}

.address {
  border-bottom: 1px dashed var(--edge);
  overflow-wrap: anywhere;
}

.likeliest {
  font-size: 1rem;
  font-weight: 700;
}

.address:hover {
  color: var(--accent);
}

.discovery {
  margin-right: auto;
}
</style>
