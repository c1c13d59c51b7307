<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import EntryList from '../../ui/EntryList.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import EventDialog from '../../ui/form/EventDialog.vue'
import type { Values } from '../../ui/form/values'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DiceTabs from './DiceTabs.vue'
import PointsOut from './PointsOut.vue'
import GuidedRoll from './GuidedRoll.vue'
import TwilightsDue from '../../parts/dice/TwilightsDue.vue'

const saga = useSaga()
const route = useRoute()
const router = useRouter()
const { data: rolls, error } = useQuery('rolls.list', () => ({ at: saga.season }))
const { data: recorded } = useQuery('journal.list', () => ({ at: saga.season, kinds: ['roll'], last: 8 }))

const { data: tonight, error: trouble } = useQuery('tonight.view', () => ({}))
/** A roll is made where tonight's story is. Undefined until that is known. */
const where = computed(() => {
  if (tonight.value === undefined && !trouble.value) return undefined
  const { place, aura, realm } = (saga.tense === 'now' && tonight.value) || {}
  return { place, aura, realm }
})

const go = (query: Record<string, string | undefined>): void =>
  void router.replace({ query: { ...route.query, ...query } })
const who = computed({
  get: () => (typeof route.query.who === 'string' ? route.query.who : undefined),
  set: (id) => go({ who: id }),
})
const roll = computed(() => rolls.value?.find(({ id }) => id === route.query.roll) ?? rolls.value?.[0])
/** A roll from a sheet comes with its form filled in. */
const begun = computed(() =>
  history.state?.roll === roll.value?.id ? (history.state.values as Values) : undefined,
)
const scarring = ref(false)
</script>

<template>
  <PageHeader title="Dice" :caption="roll?.summary">
    <button v-if="roll?.id === 'twilight' && who" class="button" @click="scarring = true">
      Add an old scar
    </button>
  </PageHeader>
  <ErrorNotice :error />
  <DiceTabs :chosen="roll?.id" />
  <TwilightsDue />
  <PointsOut />
  <GuidedRoll v-if="roll && where" :key="`${roll.id} ${roll.from}`" v-model:who="who" :roll :begun :where>
    <section v-if="recorded?.length" class="card">
      <h2>Last recorded</h2>
      <EntryList :entries="recorded" />
    </section>
  </GuidedRoll>
  <EventDialog
    v-if="scarring"
    title="Add a Twilight Scar"
    :event="{ kind: 'scar', who }"
    @close="scarring = false"
  />
</template>
