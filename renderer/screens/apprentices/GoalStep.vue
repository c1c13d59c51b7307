<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { Goal } from '#shared/apprenticeship'
import { fieldsOf } from '#shared/fields'
import type { ApprenticeDraft, WizardView } from '#shared/views/apprentices'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import { asValues, tidied, type Values } from '../../ui/form/values'
import { useSaga } from '../../stores/saga'

const { draft, view } = defineProps<{ draft: ApprenticeDraft; view: WizardView }>()
const emit = defineEmits<{ change: [some: Partial<ApprenticeDraft>] }>()
const saga = useSaga()

const FIELDS = fieldsOf(Goal)
const typed = shallowRef(asValues(draft.goal ?? view.goals[0]?.goal))
const start = computed(() => view.goals.find(({ goal }) => goal.mode === typed.value.mode))

const set = (values: Values): void => {
  typed.value = values
  // The handler checks what was typed, and words the refusal.
  emit('change', { goal: { ...tidied(FIELDS, values), mode: values.mode } as Goal })
}
const startFrom = (event: Event): void =>
  set(asValues(view.goals[(event.target as HTMLSelectElement).selectedIndex]?.goal))
</script>

<template>
  <section class="card stack">
    <h2>What {{ view.pupil }} should know by the Gauntlet</h2>
    <div class="row start">
      <label class="field">
        <span>Start from</span>
        <select :value="typed.mode" @change="startFrom">
          <option v-for="{ title, goal } in view.goals" :key="goal.mode" :value="goal.mode">
            {{ title }}
          </option>
        </select>
      </label>
      <p class="muted">{{ start?.line }} Change anything below to make it your own.</p>
    </div>
    <FieldsForm
      :key="String(typed.mode)"
      :model-value="typed"
      :fields="FIELDS"
      :at="saga.current"
      @update:model-value="set"
    />
  </section>
</template>

<style scoped>
.start {
  align-items: last baseline;
}
</style>
