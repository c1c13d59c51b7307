<script setup lang="ts">
import { DropdownMenuItem } from 'reka-ui'
import { computed, ref, shallowRef, useId } from 'vue'
import type { Activity } from '#shared/activities'
import { LAB_PURPOSES, type LabPurpose } from '#shared/contract/laboratory'
import type { Season } from '#shared/season'
import type { Sheet } from '#shared/views/sheet'
import { counted } from '#shared/words'
import { perform, run } from '../../commands'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PairGrid from '../../parts/sheet/PairGrid.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'
import ActivityDialog from '../../parts/seasons/ActivityDialog.vue'
import type { Filling } from '../../parts/seasons/filling'
import LabCard from './LabCard.vue'
import WorkInHand from './WorkInHand.vue'
import MenuButton from '../../ui/MenuButton.vue'

const COMMON: Activity['kind'][] = ['invent', 'extract', 'lesser', 'instil']

const { sheet } = defineProps<{ sheet: Sheet }>()
const saga = useSaga()
const id = useId()

const purpose = ref<LabPurpose>('any')
const focus = ref(false)
const { data: bench, error } = useQuery('lab.bench', () => ({
  who: sheet.id,
  purpose: purpose.value,
  focus: focus.value,
  at: saga.season,
}))
const { data: people } = useQuery('people.list', () => ({ at: saga.season }))

const picked = ref<Season>()
/** Until she picks one, work goes in the first season that is free. */
const slot = computed(() => {
  const seasons = bench.value?.seasons ?? []
  return seasons.find((one) => one.season === picked.value) ?? seasons.find((one) => !one.taken) ?? seasons[0]
})
const { data: offered } = useQuery('seasons.kinds', () => (slot.value ? { season: slot.value.season } : null))
const works = computed(() => bench.value?.works.filter(({ kind }) => offered.value?.includes(kind)) ?? [])
const planning = shallowRef<Pick<Activity, 'kind' | 'who'>>()
const plan = async (filling: Filling): Promise<void> => {
  await perform('seasons.fill', filling)
  picked.value = undefined
  useToasts().show(`${counted(filling.seasons ?? 1, 'season')} filled, from ${saga.label(filling.season)}.`)
}
const recover = (): unknown =>
  run('journal.record', { event: { kind: 'withdrawal', who: sheet.id }, at: saga.season })
</script>

<template>
  <ErrorNotice :error />
  <div v-if="bench" class="columns">
    <div class="stack">
      <p v-if="bench.addled" class="notice row spread">
        After {{ counted(bench.addled, 'Addled season') }}, stopping calls for a Stamina roll.
        <button class="button small" @click="recover">Roll it</button>
      </p>
      <section class="card stack">
        <header class="row spread">
          <h2>Plan lab work</h2>
          <div class="row">
            <label :for="`${id}-season`" class="muted">Starting in</label>
            <select
              :id="`${id}-season`"
              :value="slot?.season"
              @change="picked = Number(($event.target as HTMLSelectElement).value)"
            >
              <option v-for="{ season, taken } in bench.seasons" :key="season" :value="season">
                {{ saga.label(season) }}{{ taken ? ` (${taken})` : '' }}
              </option>
            </select>
          </div>
        </header>
        <p v-if="slot?.taken" class="warn">This takes the place of what that season holds.</p>
        <div class="row works">
          <button
            v-for="{ kind, title } in works.filter((one) => COMMON.includes(one.kind))"
            :key="kind"
            class="button small"
            @click="planning = { kind, who: sheet.id }"
          >
            {{ title }}
          </button>
          <RouterLink class="button small" to="/covenant/design-a-spell">Design from a guideline</RouterLink>
          <MenuButton label="Other work" small align="start">
            <DropdownMenuItem
              v-for="{ kind, title } in works.filter((one) => !COMMON.includes(one.kind))"
              :key="kind"
              @select="planning = { kind, who: sheet.id }"
              >{{ title }}…</DropdownMenuItem
            >
          </MenuButton>
        </div>
      </section>
      <section class="card">
        <header class="row spread">
          <h2>Lab Totals</h2>
          <div class="row">
            <label v-if="bench.hasFocus" class="check"
              ><input v-model="focus" type="checkbox" /> In the Focus</label
            >
            <select v-model="purpose" aria-label="Lab Totals for">
              <option v-for="(label, value) in LAB_PURPOSES" :key="value" :value>{{ label }}</option>
            </select>
          </div>
        </header>
        <PairGrid label="Lab Totals" :totals="bench.totals" />
      </section>
      <WorkInHand :bench :who="sheet.id" @plan="planning = $event" />
    </div>
    <LabCard :view="bench.lab" />
  </div>
  <ActivityDialog
    v-if="planning && slot"
    :who="sheet.id"
    :season="slot.season"
    :activity="planning"
    :rows="people ?? []"
    :submit="plan"
    @close="planning = undefined"
  />
</template>

<style scoped>
.works {
  gap: 6px;
}
</style>
