<!-- From a guideline to a level, for the Arts that the spell already has. The slot ends the fields. -->
<script setup lang="ts">
import { computed, useId, watch } from 'vue'
import { SpellDraft, type SpellUse } from '#shared/contract/laboratory'
import { shortTitle } from '#shared/rulebooks'
import { type Design, type Parameter, PARAMETERS, type Spell } from '#shared/spell'
import { listed } from '#shared/words'
import TotalTerms from '../../ui/TotalTerms.vue'
import WarningList from '../../ui/WarningList.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import ParameterSelect from './ParameterSelect.vue'

const KINDS: Parameter[] = ['range', 'duration', 'target']
const MAGNITUDES = { size: 'For size', requisites: 'For requisites', other: 'For complexity' } as const
const LEAST = { range: 'Personal', duration: 'Momentary', target: 'Individual' }
const GENERAL_BASE = 5

const { use } = defineProps<{ use: SpellUse }>()
const spell = defineModel<Partial<Spell>>({ required: true })
const saga = useSaga()
const id = useId()

/** A spell that is only opened is left as it is. */
let touched = false
const set = (change: Partial<Spell>): void => {
  touched = true
  spell.value = { ...spell.value, ...change }
}
const typed = (event: Event): string => (event.target as HTMLInputElement).value
const figure = (event: Event): number | undefined => (typed(event) ? Number(typed(event)) : undefined)
const redesign = (change: Partial<Design>): void => {
  const { base, ...others } = { ...spell.value.design, ...change }
  set({ design: base === undefined ? undefined : { ...others, base } })
}

const { data: guidelines } = useQuery('lab.guidelines', () => {
  const { technique, form } = spell.value
  return technique && form ? { technique, form, at: saga.season } : null
})
const chosen = computed(() => spell.value.design?.guideline ?? '')
const guideline = computed(() => guidelines.value?.find(({ name }) => name === chosen.value))
const ownRequisites = (): Spell['requisites'] =>
  (spell.value.requisites ?? []).filter((art) => !guideline.value?.requisites.includes(art))

const choose = (name: string): void => {
  const next = guidelines.value?.find((one) => one.name === name)
  if (!next) return redesign({ guideline: undefined })
  const { ward, ...design } = spell.value.design ?? { base: GENERAL_BASE }
  set({
    ...Object.fromEntries(KINDS.map((kind) => [kind, next[kind] ?? spell.value[kind] ?? LEAST[kind]])),
    requisites: [...new Set([...ownRequisites(), ...next.requisites])],
    design: { ...design, guideline: name, base: next.level ?? design.base },
  })
}
// Another base level is no longer that guideline's, unless it is General.
const rebase = (base?: number): void =>
  redesign({ base, ...(guideline.value?.level && { guideline: undefined }) })
// Nor does a guideline outlive its Arts.
watch([() => spell.value.technique, () => spell.value.form], () => {
  const { technique, form } = guideline.value ?? spell.value
  if (technique !== spell.value.technique || form !== spell.value.form)
    set({ requisites: ownRequisites(), design: undefined, level: undefined })
})

const { data: designed } = useQuery('lab.design', () => {
  const { technique, form, requisites, range, duration, target, ritual, design, level } = spell.value
  const { data } = SpellDraft.safeParse({
    ...{ technique, form, range, duration, target, ritual, design },
    requisites: requisites?.filter(Boolean),
    level: design ? undefined : level,
  })
  return data
    ? { spell: data, effect: use === 'effect', spontaneous: use === 'spontaneous', at: saga.season }
    : null
})
/** Ritual is ticked when a reason for it appears, and unticked with the last one unless the tick was hers. */
let tickedForHer = false
watch(designed, (now, before) => {
  if (!now) return
  const change: Partial<Spell> = {}
  if (now.level && spell.value.design && now.level.value !== spell.value.level) change.level = now.level.value
  if (use === 'spell' && touched && now.ritual.length && !before?.ritual.length && !spell.value.ritual)
    change.ritual = tickedForHer = true
  else if (tickedForHer && !now.ritual.length) {
    change.ritual = undefined
    tickedForHer = false
  }
  if (Object.keys(change).length) spell.value = { ...spell.value, ...change }
})
</script>

<template>
  <div class="field">
    <label :for="id">Guideline</label>
    <select :id :value="chosen" @change="choose(typed($event))">
      <option value="">None: type a base level, or the level</option>
      <option v-if="chosen && !guideline">{{ chosen }}</option>
      <option v-for="{ name, level, book } in guidelines" :key="name" :value="name">
        {{ level ?? 'General' }} · {{ name }}{{ book && book !== 'core' ? ` (${shortTitle(book)})` : '' }}
      </option>
    </select>
    <span v-if="guideline && (guideline.line || !guideline.level)" class="muted small">
      {{ guideline.level ? '' : 'It is General, so choose its base level.' }} {{ guideline.line }}
    </span>
  </div>
  <div class="thirds">
    <ParameterSelect
      v-for="kind in KINDS"
      :key="kind"
      :kind
      :standard="(designed?.parameters ?? PARAMETERS)[kind]"
      :special="designed?.special ?? []"
      :model-value="spell[kind]"
      @update:model-value="set({ [kind]: $event })"
    />
    <template v-if="spell.design">
      <label v-for="(label, key) in MAGNITUDES" :key class="field">
        <span>{{ label }}</span>
        <input
          type="number"
          :min="key === 'other' ? -50 : 0"
          max="50"
          :placeholder="key === 'size' ? 'Each is ×10' : 'Magnitudes'"
          :value="spell.design[key]"
          @input="redesign({ [key]: figure($event) })"
        />
      </label>
    </template>
    <label class="field">
      <span>Base level</span>
      <input type="number" min="1" max="500" :value="spell.design?.base" @input="rebase(figure($event))" />
    </label>
    <slot />
    <label
      v-if="spell.design && !chosen && (spell.technique === 'Rego' || spell.design.ward)"
      class="check ward"
    >
      <input type="checkbox" :checked="spell.design.ward" @change="redesign({ ward: !spell.design.ward })" />
      A ward, based on Touch, Ring, Circle
    </label>
  </div>
  <TotalTerms v-if="designed?.level && spell.design" class="small" :total="designed.level" />
  <p v-if="use === 'spell' && spell.ritual && designed?.ritual.length" class="notice">
    It must be a Ritual. {{ designed.ritual.map((reason) => `${reason} needs one.`).join(' ') }}
  </p>
  <WarningList :warnings="designed?.warnings ?? []" />
  <p v-if="designed?.needs.length" class="muted small">It needs: {{ listed(designed.needs) }}.</p>
  <p v-if="designed?.hint" class="muted small">{{ designed.hint }}</p>
</template>

<style scoped>
.thirds {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: start;
  gap: 10px 12px;
}
.ward {
  align-self: end;
}
.table :deep(:is(th, td)) {
  padding: 3px 0;
}
</style>
