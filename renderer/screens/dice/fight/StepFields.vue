<!-- One step of a fight: its choices, its dice and what they come to. Enter goes from die to die, and then sends the form. -->
<script setup lang="ts">
import { type Component, computed, nextTick, useTemplateRef } from 'vue'
import type { Dice } from '#shared/dice'
import type { Step } from '#shared/topics/fights'
import type { FightView } from '#shared/views/fights'
import { perform } from '../../../commands'
import RollDice from '../../../parts/dice/RollDice.vue'
import { useQuery } from '../../../query'
import ErrorNotice from '../../../ui/ErrorNotice.vue'
import FieldsForm from '../../../ui/form/FieldsForm.vue'
import { asList, asValues, type Values } from '../../../ui/form/values'
import { useMistypedDice } from '../../../ui/mistyped-dice'
import AbilityForm from '../AbilityForm.vue'
import CastingForm from '../CastingForm.vue'
import { offered } from '../roll-fields'
import RollResult from '../RollResult.vue'
import { type Draft, fightersOf, formOf, rollFields, stepOf } from './step-form'

/** With `place`, it changes the step that is there. */
const { view, place } = defineProps<{ view: FightView; place?: number }>()
const draft = defineModel<Draft>({ required: true })
const root = useTemplateRef('root')
const mistyped = useMistypedDice()

const set = (values: Values): void => void (draft.value = { ...draft.value, ...values })
const form = computed(() => formOf(view, draft.value))
const { data: rolls } = useQuery('rolls.list', () =>
  draft.value.kind === 'roll' ? { at: view.season } : null,
)
const step = computed(() => stepOf(view, draft.value, rolls.value))
const {
  data: preview,
  error,
  reload,
} = useQuery('fights.preview', () => step.value && { step: step.value, place })

const guided = computed(() => {
  const roll = rolls.value?.find(({ id }) => id === draft.value.roll)
  if (!roll) return undefined
  const { fields, extras } = offered(roll, asValues(draft.value.values), preview.value?.account.rolls)
  const form: Component = roll.from ? FieldsForm : roll.id === 'casting' ? CastingForm : AbilityForm
  const props = {
    fields: rollFields(view, { ...roll, fields, extras: [] }),
    ...(form === CastingForm && { inFight: true }),
  }
  return { form, props, extras }
})
const ticks = computed(() =>
  draft.value.kind === 'stance' ? fightersOf(view).find(({ id }) => id === draft.value.who)?.ticks : [],
)
const applies = computed({ get: () => asList(draft.value.applies), set: (applies) => set({ applies }) })

const dieAfter = (from: HTMLElement): HTMLInputElement | undefined => {
  const dice = [...(root.value?.querySelectorAll<HTMLInputElement>('.dice-input input') ?? [])]
  const at = dice.findIndex((die) => die === from)
  return at < 0 ? dice.find(({ value }) => !value) : dice[at + 1]
}
const goOn = async (event: KeyboardEvent): Promise<void> => {
  const from = event.target
  if (!(from instanceof HTMLInputElement || from instanceof HTMLSelectElement)) return
  // A picker's list takes the Enter that picks.
  if (event.defaultPrevented || from.ariaExpanded === 'true') return
  event.preventDefault()
  const isDie = from.matches('.dice-input input')
  if (isDie) from.dispatchEvent(new Event('change'))
  if (!from.reportValidity()) return
  // A zero may call for botch dice, and the last die for others.
  if (step.value && (!dieAfter(from) || (isDie && /^\s*1?0\s*$/.test(from.value))))
    await nextTick().then(reload)
  const next = dieAfter(from)
  if (next) next.select()
  else from.form?.requestSubmit()
}

defineExpose({
  /** Any dice that are still wanting are rolled. */
  record: () => perform('fights.step', { step: step.value ?? (draft.value as Step), place }),
})
</script>

<template>
  <div ref="root" class="stack step" @keydown.enter.exact="goOn">
    <template v-if="guided">
      <component
        :is="guided.form"
        v-bind="guided.props"
        :model-value="asValues(draft.values)"
        @update:model-value="set({ values: $event })"
      />
      <FieldsForm
        v-if="guided.extras.length"
        :fields="guided.extras"
        :model-value="asValues(draft.values)"
        @update:model-value="set({ values: $event })"
      />
    </template>
    <FieldsForm v-if="form.main.length" :model-value="draft" :fields="form.main" @update:model-value="set" />
    <fieldset v-if="ticks?.length" class="field">
      <legend>Virtues and Flaws that apply</legend>
      <label v-for="{ value, name, when } in ticks" :key="value" class="check">
        <input v-model="applies" type="checkbox" :value />
        <span
          >{{ name }} <span class="muted">{{ when }}</span></span
        >
      </label>
    </fieldset>
    <RollDice
      v-if="preview"
      :model-value="(draft.dice ?? {}) as Dice"
      :rolls="preview.account.rolls"
      @update:model-value="set({ dice: $event })"
    />
    <details v-if="form.more.length">
      <summary>{{ view.fight.certamen ? 'Vis' : 'Exertion' }}, Confidence, bonuses and rulings</summary>
      <FieldsForm :model-value="draft" :fields="form.more" @update:model-value="set" />
    </details>
    <ErrorNotice :error />
    <slot :wanting="Boolean(preview && !preview.thrown)" />
    <RollResult v-if="preview && !mistyped" :preview
      >Type each die and press Enter. One that you leave blank is rolled.</RollResult
    >
  </div>
</template>

<style scoped>
.step :deep(.fields) {
  grid-template-columns: repeat(auto-fill, minmax(118px, 1fr));
}
details > :not(summary) {
  margin-top: 8px;
}
</style>
