<script setup lang="ts">
import { ref } from 'vue'
import type { Enchantments } from '#shared/contract/enchanting'
import { counted } from '#shared/words'
import EventDialog from '../../ui/form/EventDialog.vue'
import TotalValue from '../../ui/TotalValue.vue'
import type { Work } from '../../parts/seasons/forms'

defineProps<{ who: string; magus: boolean; ritual: Enchantments['ritual'] }>()
const emit = defineEmits<{ work: [work: Work] }>()
const renewing = ref(false)
</script>

<template>
  <section class="card stack tight" aria-label="Longevity Ritual">
    <h2>Longevity Ritual</h2>
    <template v-if="ritual">
      <p v-if="!ritual.spent">
        <b>−{{ ritual.bonus }} to aging rolls</b>
      </p>
      <p v-if="ritual.caption" :class="ritual.spent ? 'notice' : 'muted'">{{ ritual.caption }}</p>
      <p v-if="ritual.renewal">
        {{ ritual.spent ? 'To perform it again takes' : 'If a crisis spends it, renewal takes' }}
        <TotalValue :total="ritual.renewal">{{ counted(ritual.renewal.value, 'pawn') }}</TotalValue>, and no
        season.
      </p>
    </template>
    <p v-else class="muted">None. Aging rolls usually begin at 35.</p>
    <div v-if="magus || ritual?.spent" class="row">
      <button v-if="ritual?.spent" class="button small primary" @click="renewing = true">
        Perform it again
      </button>
      <button v-if="magus" class="button small" @click="emit('work', { kind: 'longevity' })">
        Devise a ritual
      </button>
    </div>
    <EventDialog
      v-if="renewing"
      title="Perform the Longevity Ritual again"
      :event="{ kind: 'renewRitual', who, bonus: ritual?.bonus || undefined }"
      @close="renewing = false"
    />
  </section>
</template>
