<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { Child } from '#shared/apprenticeship'
import type { Value } from '#shared/contract/index'
import type { Dice } from '#shared/dice'
import { fieldsOf } from '#shared/fields'
import type { ApprenticeDraft, WizardView } from '#shared/views/apprentices'
import { signed } from '#shared/words'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import { asValues, tidied } from '../../ui/form/values'
import TotalValue from '../../ui/TotalValue.vue'
import { useSaga } from '../../stores/saga'
import RollInput from '../../parts/seasons/RollInput.vue'

const { draft } = defineProps<{
  draft: ApprenticeDraft
  opened: Value<'apprentices.open'>
  view?: WizardView
  replans: boolean
}>()
const emit = defineEmits<{ change: [some: Partial<ApprenticeDraft>] }>()
const saga = useSaga()

const SOURCES = { roster: 'From the roster', made: 'Make a child', search: 'Search for one' } as const
const FIELDS = fieldsOf(Child)
const child = shallowRef(asValues(draft.child))
// The handler checks what was typed, and words the refusal.
watch(child, (typed) => emit('change', { child: tidied(FIELDS, typed) as Child }))

/** What was settled for one pair means nothing for another. */
const recast = (some: Partial<ApprenticeDraft>): void => emit('change', { ...some, fixed: [], powers: [] })
const chosen = (event: Event): string | undefined => (event.target as HTMLSelectElement).value || undefined
const type = (place: number, dice: Dice): void => recast({ searches: draft.searches.with(place, dice) })
</script>

<template>
  <div class="columns">
    <section class="card stack">
      <div class="fields">
        <label class="field wide">
          <span>Master</span>
          <select :value="draft.master" @change="recast({ master: chosen($event) })">
            <option v-for="{ id, name, detail } in opened.masters" :key="id" :value="id">
              {{ name }} ({{ detail }})
            </option>
          </select>
        </label>
        <fieldset v-if="!replans" class="field wide">
          <legend>The child</legend>
          <div class="row">
            <label v-for="(label, source) in SOURCES" :key="source" class="check">
              <input
                type="radio"
                name="source"
                :checked="draft.source === source"
                @change="recast({ source })"
              />
              {{ label }}
            </label>
          </div>
        </fieldset>
        <label v-if="draft.source === 'roster' && !replans" class="field wide">
          <span>Child</span>
          <select :value="draft.pupil ?? ''" @change="recast({ pupil: chosen($event) })">
            <option value="">{{ opened.children.length ? 'Choose…' : 'Nobody yet: make a child' }}</option>
            <option v-for="{ id, name, detail } in opened.children" :key="id" :value="id">
              {{ name }} ({{ detail }})
            </option>
          </select>
        </label>
      </div>
      <table
        v-if="draft.source === 'search' && view?.searches.length"
        class="table"
        aria-label="Seasons of searching"
      >
        <tbody>
          <tr v-for="({ season, rolls, total, verdict, found }, place) in view.searches" :key="season">
            <th scope="row">{{ saga.label(season) }}</th>
            <td>
              <span class="row">
                <RollInput
                  v-for="roll in rolls"
                  :key="roll.purpose"
                  :model-value="draft.searches[place] ?? {}"
                  :roll
                  :label="`${roll.label}, ${saga.label(season)}`"
                  @update:model-value="type(place, $event)"
                />
              </span>
            </td>
            <td class="number"><TotalValue :total /></td>
            <td :class="{ good: found }">{{ verdict }}</td>
          </tr>
        </tbody>
      </table>
      <div v-if="draft.source === 'search' && !view?.searches.at(-1)?.found">
        <button class="button" @click="recast({ searches: [...draft.searches, {}] })">
          Search another season
        </button>
      </div>
      <FieldsForm v-else-if="draft.source !== 'roster'" v-model="child" :fields="FIELDS" :at="saga.current" />
    </section>
    <section v-if="view && view.searches.at(-1)?.found !== false" class="card stack tight">
      <h2>{{ view.pupil }}{{ view.age === null ? '' : `, aged ${view.age}` }}</h2>
      <table class="table">
        <thead>
          <tr>
            <th>Characteristic</th>
            <th class="number">Now</th>
            <th class="number">Grown</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ name, now, grown } in view.characteristics" :key="name">
            <td>{{ name }}</td>
            <td class="number">{{ signed(now) }}</td>
            <td class="number">{{ signed(grown) }}</td>
          </tr>
        </tbody>
      </table>
      <p class="muted small">Characteristics and Size follow a child’s age by themselves.</p>
    </section>
  </div>
</template>

<style scoped>
.wide > select {
  max-width: 400px;
}
</style>
