<!-- The fields of one object, the rare ones under "More". Screens use FieldsForm. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Choices } from '#shared/contract/rules'
import type { Field } from '#shared/fields'
import { useSaga } from '../../stores/saga'
import FieldRow from './FieldRow.vue'
import { isSet, isWide, type Values } from './values'

const { fields, choices } = defineProps<{ fields: readonly Field[]; choices?: Choices; optional?: boolean }>()
const values = defineModel<Values>({ required: true })

const saga = useSaga()
const unfolded = ref(false)
/** A field that she is typing in stays in view, even when she empties it. */
const touched = ref(new Set<string>())
const held = computed(() => choices?.people.find(({ id }) => id === values.value.who)?.virtues ?? [])
const isOpen = (field: Field): boolean =>
  !field.virtues ||
  field.virtues.some((id) => held.value.includes(id)) ||
  isSet(field, values.value[field.key])
const inForce = computed(() =>
  fields.filter(
    (field) =>
      (!field.rule || choices?.rules.includes(field.rule)) && isOpen(field) && !(field.gm && saga.isPlayers),
  ),
)
const folded = computed(() =>
  inForce.value.filter(
    (field) =>
      field.rare &&
      !unfolded.value &&
      !touched.value.has(field.key) &&
      !isSet(field, values.value[field.key]),
  ),
)
const shown = computed(() =>
  inForce.value
    .filter((field) => !folded.value.includes(field))
    .sort((a, b) => Number(a.rare) - Number(b.rare)),
)

const set = ({ key, type }: Field, value: unknown): void => {
  touched.value.add(key)
  // A spell that the saga knows brings its Arts and level along.
  const found = type === 'spell' && key === 'name' && choices?.spells.find(({ name }) => name === value)
  const { book, ...known } = found || { book: undefined }
  values.value = { ...values.value, ...known, [key]: value }
}
</script>

<template>
  <div class="fields">
    <FieldRow
      v-for="(field, place) in shown"
      :key="field.key"
      :class="{ wide: isWide(shown, place) }"
      :field
      :choices
      :value="values[field.key] ?? field.initial"
      :required="field.required && !optional"
      @set="set(field, $event)"
      ><template #group="group"
        ><FieldGroup
          :model-value="group.values"
          :fields="field.fields"
          :choices
          :optional="group.optional"
          @update:model-value="group.set" /></template
    ></FieldRow>
    <p v-if="folded.length || unfolded" class="wide more">
      <button type="button" class="link" :aria-expanded="unfolded" @click="unfolded = !unfolded">
        {{ unfolded ? 'Fewer' : 'More' }}
      </button>
      <span
        v-if="folded.length"
        class="muted small"
        :data-folded="folded.map(({ label }) => label).join(' · ')"
      />
    </p>
  </div>
</template>

<style scoped>
.more {
  display: flex;
  align-items: baseline;
  gap: 4px;
}
/* It tells what is folded away, as far as one line goes. */
.more > span {
  flex: 1;
  width: 0;
  max-width: 80ch;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.more > span::after {
  content: 'fields: ' attr(data-folded);
}
</style>
