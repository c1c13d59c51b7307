<!-- One magic item, with what can happen to it. The `actions` slot takes a magus's work on it. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { DeviceView } from '#shared/contract/enchanting'
import { signed } from '#shared/words'
import MarkdownText from '../../ui/MarkdownText.vue'
import { useSaga } from '../../stores/saga'
import ItemDialog, { type ItemAction } from './ItemDialog.vue'
import PowerList from './PowerList.vue'

defineProps<{ device: DeviceView }>()
const saga = useSaga()
const action = ref<ItemAction>()
</script>

<template>
  <section class="card stack tight" :aria-label="device.name">
    <div>
      <h2>{{ device.name }}</h2>
      <p class="muted">{{ device.caption }}</p>
    </div>
    <p v-if="device.lost" class="notice">
      Lost in {{ saga.label(device.lost.season) }}{{ device.lost.how && `: ${device.lost.how}` }}
    </p>
    <PowerList :powers="device.powers" />
    <p v-if="!device.powers.length" class="muted">No effects yet.</p>
    <p v-for="{ name, bonus } in device.attunements" :key="name">
      <b>Attuned {{ signed(bonus) }}</b> {{ name }}
    </p>
    <slot />
    <MarkdownText v-if="device.notes" :text="device.notes" />
    <details v-if="device.history.length">
      <summary class="muted small">History</summary>
      <p v-for="{ id, season, summary } in device.history" :key="id" class="small">
        <RouterLink :to="{ query: { ...$route.query, entry: id } }">{{ saga.label(season) }}</RouterLink>
        {{ summary }}
      </p>
    </details>
    <div class="row">
      <button v-if="device.lost" class="button small" @click="action = 'recover'">Recover</button>
      <template v-else>
        <slot name="actions" />
        <button v-if="device.charges !== null" class="button small" @click="action = 'use'">
          Use charges
        </button>
        <button class="button small" @click="action = 'give'">Hand over</button>
        <button class="button small" @click="action = 'change'">Change</button>
        <button class="button small" @click="action = 'lose'">Record a loss</button>
      </template>
    </div>
    <ItemDialog v-if="action" :action :device @close="action = undefined" />
  </section>
</template>

<style scoped>
.row {
  gap: 6px;
}
</style>
