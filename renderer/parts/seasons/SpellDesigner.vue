<!-- Edits a spell, and works out its level once it has a base. An `effect` is for an enchantment. -->
<script setup lang="ts">
import { computed, useId, watch } from 'vue'
import { FORMS, TECHNIQUES } from '#shared/arts'
import { SpellDraft } from '#shared/contract/laboratory'
import { fieldsOf } from '#shared/fields'
import { spellOption } from '#shared/options'
import { type Design, type Parameter, PARAMETERS, Spell } from '#shared/spell'
import { capitalised } from '#shared/words'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import { tidied } from '../../ui/form/values'
import SearchPicker from '../../ui/SearchPicker.vue'
import TotalTerms from '../../ui/TotalTerms.vue'
import WarningList from '../../ui/WarningList.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

const { effect } = defineProps<{ effect?: boolean }>()
const model = defineModel<Partial<Spell>>()
const saga = useSaga()
const id = useId()

const KINDS: Parameter[] = ['range', 'duration', 'target']
const MAGNITUDES = { size: 'For size', requisites: 'For requisites', other: 'For complexity' } as const
const rest = fieldsOf(Spell.pick({ requisites: true, ritual: true, focus: true, notes: true }))
  .filter(({ key }) => !effect || key !== 'ritual')
  .map((field) => ({ ...field, rare: field.key === 'notes' }))

const spell = computed((): Partial<Spell> => ({ technique: 'Creo', form: 'Animal', ...model.value }))
const set = (change: Partial<Spell>): void => void (model.value = { ...spell.value, ...change })
const typed = (event: Event): string => (event.target as HTMLInputElement).value
const figure = (event: Event): number | undefined => (typed(event) ? Number(typed(event)) : undefined)
const redesign = (change: Partial<Design>): void => {
  const { base, ...others } = { ...spell.value.design, ...change }
  set({ design: base === undefined ? undefined : { ...others, base } })
}

const { data: models } = useQuery('lab.models', () => ({ at: saga.season }))
const options = computed(() => (models.value ?? []).map(spellOption))
const startFrom = (name: string): void => {
  const found = models.value?.find((one) => one.name === name)
  if (found) set({ design: undefined, level: undefined, ritual: undefined, ...found })
}

const { data: designed } = useQuery('lab.design', () => {
  const { data } = SpellDraft.safeParse(tidied(rest, spell.value))
  return data ? { spell: data, effect, at: saga.season } : null
})
watch(designed, (now) => {
  if (now?.level && spell.value.design && now.level.value !== spell.value.level)
    set({ level: now.level.value })
})
const choices = (kind: Parameter): Set<string> =>
  new Set(['', ...Object.keys((designed.value?.parameters ?? PARAMETERS)[kind]), spell.value[kind] ?? ''])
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
    <div class="thirds">
      <div class="field">
        <label :for="`${id}-technique`">Technique</label>
        <select
          :id="`${id}-technique`"
          :value="spell.technique"
          @change="set({ technique: typed($event) as Spell['technique'] })"
        >
          <option v-for="art in TECHNIQUES" :key="art">{{ art }}</option>
        </select>
      </div>
      <div class="field">
        <label :for="`${id}-form`">Form</label>
        <select
          :id="`${id}-form`"
          :value="spell.form"
          @change="set({ form: typed($event) as Spell['form'] })"
        >
          <option v-for="art in FORMS" :key="art">{{ art }}</option>
        </select>
      </div>
      <label class="field">
        <span>Base level</span>
        <input
          type="number"
          min="1"
          max="500"
          placeholder="Guideline"
          :value="spell.design?.base"
          @input="redesign({ base: figure($event) })"
        />
      </label>
      <div v-for="kind in KINDS" :key="kind" class="field">
        <label :for="`${id}-${kind}`">{{ capitalised(kind) }}</label>
        <select
          :id="`${id}-${kind}`"
          :value="spell[kind] ?? ''"
          @change="set({ [kind]: typed($event) || undefined })"
        >
          <option v-for="name in choices(kind)" :key="name">{{ name }}</option>
        </select>
      </div>
      <template v-if="spell.design">
        <label v-for="(label, key) in MAGNITUDES" :key class="field">
          <span>{{ label }}</span>
          <input
            type="number"
            :min="key === 'other' ? -50 : 0"
            max="50"
            placeholder="Magnitudes"
            :value="spell.design[key]"
            @input="redesign({ [key]: figure($event) })"
          />
        </label>
      </template>
      <label class="field">
        <span>Level</span>
        <input
          type="number"
          min="1"
          max="500"
          required
          :value="spell.level"
          @input="set({ level: figure($event), design: undefined })"
        />
      </label>
      <label v-if="spell.design" class="check beside">
        <input
          type="checkbox"
          :checked="spell.design.ward"
          @change="redesign({ ward: !spell.design.ward })"
        />
        A ward, based on Touch, Ring, Circle
      </label>
      <p v-else class="muted small beside">Type the level, or give a base level to have it worked out.</p>
    </div>
    <TotalTerms v-if="designed?.level" class="small" :total="designed.level" />
    <WarningList :warnings="designed?.warnings ?? []" />
    <p v-if="designed?.hint" class="muted small">{{ designed.hint }}</p>
    <FieldsForm :model-value="spell" :fields="rest" @update:model-value="set" />
  </div>
</template>

<style scoped>
.thirds {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: end;
  gap: 10px 12px;
}
.beside {
  grid-column: span 2;
}
.table :deep(:is(th, td)) {
  padding: 3px 0;
}
</style>
