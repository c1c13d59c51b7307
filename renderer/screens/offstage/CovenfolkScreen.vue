<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { MOST_NEWCOMERS, Newcomers, type Trade } from '#shared/contract/off-stage'
import { fieldsOf } from '#shared/fields'
import { counted } from '#shared/words'
import { perform } from '../../commands'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import { tidied, type Values } from '../../ui/form/values'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import AppForm from '../../ui/AppForm.vue'
import DataTable from '../../ui/DataTable.vue'

const [groups, ...SETTINGS] = fieldsOf(Newcomers)
const TEMPLATES = groups?.fields[0]?.options ?? []
// prettier-ignore
const HOUSEHOLD: Partial<Record<Trade, number>> = {
  shieldGrog: 3, guard: 3, archer: 1, scout: 1, sergeant: 1, steward: 1, scribe: 1, smith: 1, cook: 1, servant: 3, teamster: 1, laborer: 1, child: 2,
}

const saga = useSaga()
const router = useRouter()
const counts = ref<Record<string, number | ''>>({})
const settings = shallowRef<Values>({})
const seed = ref(crypto.randomUUID())
const others = (): void => void (seed.value = crypto.randomUUID())

const asked = computed(() => {
  const wanted = TEMPLATES.flatMap(({ value: trade }) =>
    counts.value[trade] ? { trade, count: counts.value[trade] } : [],
  )
  const values = { ...tidied(SETTINGS, settings.value), groups: wanted, seed: seed.value }
  return wanted.length ? { ...(values as Newcomers), at: saga.season } : null
})
const { data: people, error } = useQuery('folk.preview', () => asked.value)

const add = async (): Promise<void> => {
  if (asked.value) await perform('folk.add', asked.value)
  await router.push('/characters')
}
</script>

<template>
  <AppForm v-slot="{ busy, error: refusal }" class="stack" :submit="add">
    <PageHeader
      title="Covenfolk from templates"
      :caption="`They arrive in ${saga.label(saga.season)}, each with a whole sheet.`"
    >
      <RouterLink class="button" to="/characters">Cancel</RouterLink>
      <button type="button" class="button" :disabled="!people" @click="others">Try others</button>
      <button class="button primary" :disabled="!people" :aria-busy="busy">
        Add {{ people ? counted(people.length, 'person', 'people') : 'them' }}
      </button>
    </PageHeader>
    <section class="card stack">
      <fieldset class="templates">
        <legend class="visually-hidden">How many of each</legend>
        <label v-for="{ value, label } in TEMPLATES" :key="value">
          <input v-model.number="counts[value]" type="number" min="0" :max="MOST_NEWCOMERS" placeholder="0" />
          {{ label }}
        </label>
      </fieldset>
      <FieldsForm v-model="settings" :fields="SETTINGS" />
    </section>
    <ErrorNotice :error="error ?? refusal" />
    <div v-if="people" class="card flush">
      <DataTable
        label="Who would come"
        :rows="people"
        :columns="[
          { label: 'Name', value: (row) => row.name, heads: true },
          { label: 'Role', value: (row) => row.role, class: 'nowrap' },
          { label: 'Age', value: (row) => row.age, number: true },
          { label: 'Best at', value: (row) => row.abilities },
          { label: 'Virtues and Flaws', value: (row) => row.traits, class: 'muted' },
        ]"
      />
    </div>
    <EmptyState
      v-else-if="!asked"
      title="Say how many of each"
      text="They are listed here, with names of the period, before anything is written."
    >
      <button type="button" class="button" @click="counts = { ...HOUSEHOLD }">A household of twenty</button>
    </EmptyState>
  </AppForm>
</template>

<style scoped>
.templates {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(165px, 1fr));
  gap: 8px 12px;
}
.templates label {
  display: flex;
  align-items: center;
  gap: 8px;
}
.templates input {
  width: 60px;
}
</style>
