<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import { type Inventor, LIKENESSES } from '#shared/contract/laboratory'
import { Spell } from '#shared/spell'
import { counted, listed, signed } from '#shared/words'
import { orToast, perform } from '../../commands'
import { MOST_SEASONS } from '../../parts/seasons/filling'
import SpellDesigner from '../../parts/spells/SpellDesigner.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import TotalValue from '../../ui/TotalValue.vue'
import WarningList from '../../ui/WarningList.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'

const saga = useSaga()
const form = useTemplateRef('form')

const draft = shallowRef<Partial<Spell>>()
const rulings = ref<Record<string, boolean>>({})
const focused = ref<string[]>([])

const spell = computed(() => {
  const { name, notes, requisites, ...figures } = draft.value ?? {}
  const typed = { ...figures, notes: notes || undefined, requisites: requisites?.filter(Boolean) }
  return Spell.safeParse({ ...typed, name: name?.trim() || 'the spell' }).data
})
const { data, error, loading } = useQuery('lab.inventors', () =>
  spell.value
    ? { spell: spell.value, rulings: rulings.value, focused: focused.value, at: saga.season }
    : null,
)

const plan = async ({ name, activity, from, seasons }: Inventor): Promise<void> => {
  if (!seasons || !form.value?.reportValidity()) return
  await perform('seasons.fill', { season: from, activity, seasons })
  const time = `${counted(seasons, 'season')}, from ${saga.label(from)}`
  useToasts().show(`${name} invents ${activity.spell.name} in ${time}.`)
}
</script>

<template>
  <PageHeader title="Design a spell" caption="Pick the Arts and a guideline, and see who could invent it." />
  <div class="halves">
    <form ref="form" class="card" aria-label="The spell" @submit.prevent>
      <SpellDesigner v-model="draft" for-anyone />
    </form>
    <div class="stack">
      <section class="card stack" aria-label="Who could invent it">
        <h2>Who could invent it</h2>
        <ErrorNotice :error />
        <p v-if="!spell" class="muted">Once the spell has a level, each magus’s seasons show here.</p>
        <p v-else-if="!data && !error" class="muted">Working it out…</p>
        <p v-else-if="data && !data.inventors.length" class="muted">
          Nobody in the saga has opened Arts yet. <RouterLink to="/characters">Add a magus</RouterLink> first.
        </p>
        <table v-else-if="data" class="table">
          <thead>
            <tr>
              <th scope="col">Magus</th>
              <th scope="col" class="number">Lab Total</th>
              <th scope="col" class="number">Seasons</th>
              <th scope="col">Free from</th>
              <td />
            </tr>
          </thead>
          <tbody>
            <tr v-for="one in data.inventors" :key="one.activity.who">
              <th scope="row" class="wraps">
                <RouterLink :to="`/characters/${one.activity.who}/laboratory`">{{ one.name }}</RouterLink>
                <label v-if="one.hasFocus" class="check small">
                  <input v-model="focused" type="checkbox" :value="one.activity.who" />In the Focus
                </label>
                <WarningList v-if="!one.knows" class="small" :warnings="one.warnings" />
              </th>
              <td class="number"><TotalValue v-if="one.labTotal" :total="one.labTotal" /></td>
              <td class="number">{{ one.seasons ?? '–' }}</td>
              <td class="nowrap">{{ saga.label(one.from) }}</td>
              <td class="number">
                <span v-if="one.knows" class="good nowrap">Knows it by then</span>
                <button
                  v-else-if="one.seasons && one.seasons <= MOST_SEASONS"
                  class="button small"
                  :aria-label="`Plan it for ${one.name}`"
                  :disabled="loading"
                  @click="orToast(plan(one))"
                >
                  Plan it
                </button>
              </td>
            </tr>
          </tbody>
        </table>
      </section>
      <section v-if="spell && data?.inventors.length" class="card stack tight" aria-label="Similar spells">
        <h2>Similar spells</h2>
        <p class="muted small">
          {{
            data.similar.length
              ? 'Tick those that the troupe counts as similar. Each magus adds the bonus of the highest.'
              : `Nobody knows a ${spell.technique} ${spell.form} spell.`
          }}
        </p>
        <label v-for="one in data.similar" :key="one.key" class="check similar">
          <input
            type="checkbox"
            :checked="rulings[one.key] ?? one.counts"
            @change="rulings[one.key] = !(rulings[one.key] ?? one.counts)"
          />
          <span>
            {{ one.name }} {{ one.level }} <b>{{ signed(one.bonus) }}</b>
            <span class="muted small why">
              {{ LIKENESSES[one.likeness] }} · known by {{ listed(one.knownBy.map(({ name }) => name)) }}
            </span>
          </span>
        </label>
      </section>
    </div>
  </div>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(420px, 1fr));
  align-items: start;
  gap: var(--gap);
}
tbody :is(th, td) {
  vertical-align: baseline;
}
tbody th > :not(a) {
  font-weight: normal;
}
tbody .check {
  display: flex;
}
.similar {
  align-items: start;
}
.similar input {
  margin-top: 2px;
}
.why {
  display: block;
}
</style>
