<script setup lang="ts">
import { computed } from 'vue'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import type { Field } from '#shared/fields'
import { capitalised, signed } from '#shared/words'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import type { Values } from '../../ui/form/values'
import RollCircumstances from './RollCircumstances.vue'
import { only, useRoller } from './roller'

const { fields } = defineProps<{ fields: readonly Field[] }>()
const values = defineModel<Values>({ required: true })
const roller = useRoller(values)
const speciality = computed(
  () => roller.value?.abilities.find(({ name }) => name === values.value.ability)?.speciality,
)
const stress = computed(() => (values.value.die ?? 'stress') === 'stress')

const toggle = (key: string, value: string): void => {
  const reset = key === 'ability' ? { speciality: false } : {}
  values.value = { ...values.value, ...reset, [key]: values.value[key] === value ? undefined : value }
}
</script>

<template>
  <FieldsForm v-model="values" :fields="only(fields, 'who', 'die', 'easeFactor')" />
  <template v-if="roller">
    <fieldset class="field">
      <legend>Characteristic</legend>
      <div class="chips">
        <button
          v-for="name in CHARACTERISTICS"
          :key="name"
          type="button"
          class="button small"
          :aria-label="`${CHARACTERISTIC_NAMES[name]} ${signed(roller.characteristics[name])}`"
          :aria-pressed="values.characteristic === name"
          @click="toggle('characteristic', name)"
        >
          {{ capitalised(name) }} <b>{{ signed(roller.characteristics[name]) }}</b>
        </button>
      </div>
    </fieldset>
    <fieldset v-if="roller.abilities.length" class="field">
      <legend>Abilities on the sheet</legend>
      <div class="chips">
        <button
          v-for="{ name, score } in roller.abilities"
          :key="name"
          type="button"
          class="button small"
          :aria-pressed="values.ability === name"
          @click="toggle('ability', name)"
        >
          {{ name }} <b>{{ score }}</b>
        </button>
      </div>
    </fieldset>
    <FieldsForm
      v-model="values"
      :fields="[
        ...only(fields, 'ability'),
        ...only(fields, speciality && 'speciality').map((field) => ({ ...field, hint: speciality })),
      ]"
    />
    <RollCircumstances v-model="values" roll="ability" />
  </template>
  <p v-else class="muted">Pick someone to roll from a sheet, or leave Who empty for a bare die.</p>
  <FieldsForm
    v-model="values"
    :fields="only(fields, 'bonus', 'reason', stress && 'botchDice', roller && 'confidence')"
  />
  <details v-if="roller">
    <summary>Aura, for a Supernatural Ability</summary>
    <FieldsForm v-model="values" :fields="only(fields, 'place', 'aura', 'realm', 'about')" />
  </details>
</template>

<style scoped>
details > .fields {
  margin-top: 8px;
}
</style>
