<!-- One person's part in a story: the choice of what their season gives, and what befell them. -->
<script setup lang="ts">
import { computed, useId, type WritableComputedRef } from 'vue'
import type { Choices } from '#shared/contract/rules'
import type { Line } from '#shared/entry'
import type { Prospect } from '#shared/views/stories'
import FieldGroup from '../../ui/form/FieldGroup.vue'
import { asList, type Values } from '../../ui/form/values'
import TotalValue from '../../ui/TotalValue.vue'
import WarningList from '../../ui/WarningList.vue'
import { BEFALLS, SHARES } from './story-form'

const { prospect } = defineProps<{ name: string; prospect?: Prospect; choices?: Choices }>()
const part = defineModel<Values>({ required: true })
const group = useId()

const set = (key: string, value: unknown): void => void (part.value = { ...part.value, [key]: value })
const field = <T,>(key: string): WritableComputedRef<T> =>
  computed({ get: () => part.value[key] as T, set: (value) => set(key, value === '' ? undefined : value) })
const takes = field<string>('takes')
const daysLost = field<number | ''>('daysLost')
const dies = field<boolean>('dies')

/** The first subject has its row ready. */
const withRow = computed(() => ({
  ...part.value,
  shares: asList(part.value.shares).length ? part.value.shares : [''],
}))
const befalls = computed(() => BEFALLS.filter(({ key }) => key !== 'dies' && key !== 'cause'))
const cause = BEFALLS.filter(({ key }) => key === 'cause').map((one) => ({ ...one, rare: false }))
const outcomes = computed((): [string, Line][] => {
  if (!prospect?.study) return []
  const { study, undisturbed } = prospect
  return undisturbed
    ? [
        ['Undisturbed', undisturbed],
        ['With the days lost', study],
      ]
    : [['', study]]
})
</script>

<template>
  <section class="card stack tight" role="group" :aria-label="name">
    <div class="row spread">
      <h3>{{ name }}</h3>
      <label class="check"><input v-model="dies" type="checkbox" />Dies</label>
    </div>
    <FieldGroup v-if="dies" v-model="part" :fields="cause" />
    <template v-else>
      <div class="choices">
        <div class="stack tight toned tone-story" :class="{ passed: takes !== 'adventure' }">
          <label class="check">
            <input v-model="takes" type="radio" :name="group" value="adventure" /><b
              >Takes the adventure’s xp</b
            >
          </label>
          <template v-if="takes === 'adventure'">
            <FieldGroup
              :model-value="withRow"
              :fields="SHARES"
              :choices
              @update:model-value="part = $event"
            />
            <p>{{ prospect?.adventure?.details.join(', ') }}</p>
          </template>
          <p v-else class="muted">In place of the season’s study</p>
        </div>
        <div class="stack tight toned tone-books" :class="{ passed: takes !== 'study' }">
          <label class="check">
            <input v-model="takes" type="radio" :name="group" value="study" /><b>Keeps the season’s study</b>
          </label>
          <p v-if="prospect">{{ prospect.study?.title ?? 'Nothing is planned yet' }}</p>
          <label v-if="takes === 'study'" class="row">
            Days lost <input v-model.number="daysLost" type="number" min="0" max="90" />
          </label>
          <p v-for="[when, { details, totals }] in outcomes" :key="when" class="muted small">
            <b v-if="when">{{ when }}: </b>{{ details.join(' · ') }}
            <template v-if="totals[0]"> · {{ totals[0].label }} <TotalValue :total="totals[0]" /></template>
          </p>
        </div>
      </div>
      <WarningList :warnings="prospect?.warnings ?? []" />
      <FieldGroup v-model="part" class="befalls" :fields="befalls" :choices />
    </template>
  </section>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 10px;
}
.choices :deep(.fields .fields) {
  grid-template-columns: minmax(0, 1fr) 72px;
}
.befalls {
  grid-template-columns: 130px 130px minmax(0, 1fr) auto;
}
.befalls > :deep(.wide) {
  grid-column: auto;
}
.passed {
  border-color: var(--line);
  background: none;
}
input[type='number'] {
  width: 72px;
}
</style>
