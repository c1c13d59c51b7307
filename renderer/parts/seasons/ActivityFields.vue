<!-- An activity's form. Its spell, or the spell of its enchanted effect, is drawn by the spell designer. -->
<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Field } from '#shared/fields'
import type { Season } from '#shared/season'
import type { Spell } from '#shared/spell'
import { call } from '../../client'
import { orToast } from '../../commands'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import { asValues, type Values } from '../../ui/form/values'
import SpellDesigner from '../spells/SpellDesigner.vue'

const { fields, at } = defineProps<{ fields: readonly Field[]; at: Season }>()
const values = defineModel<Values>({ required: true })

const isSpell = ({ key, type }: Field): boolean => key === 'spell' && type === 'group'
const place = computed(() =>
  fields.findIndex((field) => isSpell(field) || (!field.list && field.fields.some(isSpell))),
)
const field = computed(() => fields[place.value])
const effect = computed(() => (field.value && !isSpell(field.value) ? field.value : undefined))

/** What holds the spell: the activity, or its effect. */
const holder = computed({
  get: (): Values => (effect.value ? asValues(values.value[effect.value.key]) : values.value),
  set: (now) => (values.value = effect.value ? { ...values.value, [effect.value.key]: now } : now),
})

// A Lab Text brings its spell along.
watch(
  () => values.value.text,
  async (book) => {
    if (!field.value || typeof book !== 'string' || !book) return
    const spell = await orToast(call('lab.spellIn', { book, at }))
    if (spell) holder.value = { ...holder.value, spell }
  },
)
</script>

<template>
  <template v-if="field">
    <FieldsForm v-if="place" v-model="values" :fields="fields.slice(0, place)" :at />
    <SpellDesigner
      :effect="Boolean(effect)"
      :model-value="holder.spell as Spell"
      @update:model-value="holder = { ...holder, spell: $event }"
    />
    <FieldsForm v-if="effect" v-model="holder" :fields="effect.fields.filter((one) => !isSpell(one))" :at />
  </template>
  <FieldsForm v-model="values" :fields="fields.slice(place + 1)" :at />
</template>
