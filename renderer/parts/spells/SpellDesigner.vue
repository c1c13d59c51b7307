<!-- Edits a spell, and works out its level once it has a guideline or a base. An `effect` is for an enchantment. -->
<script setup lang="ts">
import { computed, useId } from 'vue'
import { FORMS, TECHNIQUES } from '#shared/arts'
import { fieldsOf } from '#shared/fields'
import { spellOption } from '#shared/options'
import { Spell } from '#shared/spell'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import SearchPicker from '../../ui/SearchPicker.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import GuidelineFields from './GuidelineFields.vue'

const { effect, forAnyone } = defineProps<{
  effect?: boolean
  /** It is nobody's yet, so it does not ask about a Magical Focus. */
  forAnyone?: boolean
}>()
const model = defineModel<Partial<Spell>>()
const saga = useSaga()
const id = useId()

const ARTS = [
  { key: 'technique', label: 'Technique', arts: TECHNIQUES },
  { key: 'form', label: 'Form', arts: FORMS },
] as const
const rest = fieldsOf(Spell.pick({ requisites: true, ritual: true, focus: true, notes: true }))
  .filter(({ key }) => !(effect && key === 'ritual') && !(forAnyone && key === 'focus'))
  .map((field) => ({ ...field, rare: field.key === 'notes' }))

const spell = computed((): Partial<Spell> => ({ technique: 'Creo', form: 'Animal', ...model.value }))
const set = (change: Partial<Spell>): void => void (model.value = { ...spell.value, ...change })
const typed = (event: Event): string => (event.target as HTMLInputElement).value

const { data: models } = useQuery('lab.models', () => ({ at: saga.season }))
const options = computed(() => (models.value ?? []).map(spellOption))
const startFrom = (name: string): void => {
  const found = models.value?.find((one) => one.name === name)
  if (!found) return
  const { book, ...figures } = found
  set({ design: undefined, level: undefined, ritual: undefined, ...figures })
}
</script>

<template>
  <div class="stack">
    <div class="field">
      <label :for="id">{{ effect ? 'Effect' : 'Spell' }}</label>
      <SearchPicker
        :id
        :model-value="spell.name ?? ''"
        :options
        free
        required
        placeholder="A new name, or a spell to start from"
        @update:model-value="set({ name: $event })"
        @pick="startFrom"
      />
    </div>
    <div class="halves">
      <div v-for="{ key, label, arts } in ARTS" :key class="field">
        <label :for="`${id}-${key}`">{{ label }}</label>
        <select :id="`${id}-${key}`" :value="spell[key]" @change="set({ [key]: typed($event) })">
          <option v-for="art in arts" :key="art">{{ art }}</option>
        </select>
      </div>
    </div>
    <GuidelineFields :use="effect ? 'effect' : 'spell'" :model-value="spell" @update:model-value="set">
      <label class="field">
        <span>Level</span>
        <input
          type="number"
          min="1"
          max="500"
          required
          :value="spell.level"
          @input="set({ level: typed($event) ? Number(typed($event)) : undefined, design: undefined })"
        />
      </label>
    </GuidelineFields>
    <FieldsForm :model-value="spell" :fields="rest" @update:model-value="set" />
  </div>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
}
</style>
