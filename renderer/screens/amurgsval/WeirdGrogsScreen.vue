<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { z } from 'zod'
import { GrogDraft, MOST_WEIRD_GROGS } from '#shared/contract/amurgsval'
import { Trade } from '#shared/contract/off-stage'
import { fieldsOf, whole } from '#shared/fields'
import { counted } from '#shared/words'
import { perform, useAttempt } from '../../commands'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import { tidied, type Values } from '../../ui/form/values'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { guardUnsaved } from '../../stores/unsaved'
import GrogCard from './GrogCard.vue'

const Batch = z.object({
  trade: GrogDraft.shape.trade.meta({ ...Trade.meta(), title: 'Work' }).default('guard'),
  count: whole('How many', 1, MOST_WEIRD_GROGS).default(1),
})
const fields = fieldsOf(Batch)

const saga = useSaga()
const router = useRouter()
const batch = shallowRef<Values>({})
const drafts = shallowRef<GrogDraft[]>([])
const wanted = computed(() => ({ grogs: drafts.value, at: saga.season }))
const {
  data: grogs,
  error: refusal,
  loading,
} = useQuery('amurgsval.grogs', () => (drafts.value.length ? wanted.value : null))
const { busy, error, attempt } = useAttempt()
guardUnsaved(() => drafts.value.length > 0 && !busy.value)
const room = computed(() => MOST_WEIRD_GROGS - drafts.value.length)
const cards = computed(() =>
  drafts.value.flatMap((draft, place) => (grogs.value?.[place] ? { draft, grog: grogs.value[place] } : [])),
)

const fresh = (trade: GrogDraft['trade']): GrogDraft => ({ seed: crypto.randomUUID(), trade, dice: {} })
const roll = (): void => {
  const { trade, count } = Batch.parse(tidied(fields, batch.value))
  drafts.value = [...drafts.value, ...Array.from({ length: Math.min(count, room.value) }, () => fresh(trade))]
}
const keep = (): Promise<boolean> =>
  attempt(async () => {
    const { ids } = await perform('amurgsval.addGrogs', wanted.value)
    await router.push(ids.length > 1 ? '/characters' : `/characters/${ids[0]}`)
  })
</script>

<template>
  <PageHeader title="Weird grogs" caption="A stress die says how far the aura has bent each of them.">
    <button v-if="cards.length" class="button primary" :disabled="busy || loading" @click="keep">
      Add {{ counted(cards.length, 'grog') }} to the saga
    </button>
  </PageHeader>
  <form class="card row batch" @submit.prevent="roll">
    <FieldsForm v-model="batch" :fields />
    <button class="button" :class="{ primary: !cards.length }" :disabled="!room">
      {{ drafts.length ? 'Roll more' : 'Roll' }}
    </button>
    <span v-if="!room" class="muted">Up to {{ MOST_WEIRD_GROGS }} at once.</span>
  </form>
  <ErrorNotice :error="refusal ?? error" />
  <div v-if="cards.length" class="cards">
    <GrogCard
      v-for="({ draft, grog }, place) in cards"
      :key="place"
      :model-value="draft"
      :grog
      @update:model-value="drafts = drafts.with(place, $event)"
      @reroll="drafts = drafts.with(place, fresh(draft.trade))"
      @remove="drafts = drafts.toSpliced(place, 1)"
    />
  </div>
  <EmptyState
    v-else-if="!drafts.length"
    title="Nobody is rolled yet"
    text="Choose their work and press Roll. You can then type over any die, and change names, Virtues and Flaws. Nobody joins the saga until you add them."
  />
</template>

<style scoped>
.batch {
  align-items: end;
}
.batch > .fields {
  width: 440px;
}
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(360px, 1fr));
  gap: var(--gap);
}
</style>
