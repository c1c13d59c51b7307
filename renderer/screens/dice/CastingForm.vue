<script setup lang="ts">
import FlavourTicks from './FlavourTicks.vue'
import { computed, useId } from 'vue'
import { formatArts } from '#shared/arts'
import type { Field } from '#shared/fields'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import type { Values } from '../../ui/form/values'
import SearchPicker from '../../ui/SearchPicker.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import RollCircumstances from './RollCircumstances.vue'
import { only, useRoller } from './roller'

const { fields } = defineProps<{ fields: readonly Field[] }>()
const values = defineModel<Values>({ required: true })
const roller = useRoller(values)
const id = useId()

const spells = computed(() =>
  (roller.value?.spells ?? []).map((spell) => ({
    spell,
    value: `${spell.name} ${spell.level}`,
    label: spell.name,
    detail: `${formatArts(spell)} ${spell.level}`,
  })),
)
const known = computed({
  get: () => {
    const named = spells.value.filter(({ label }) => label === values.value.spell)
    return (named.find(({ spell }) => spell.level === values.value.level) ?? named[0])?.value ?? ''
  },
  set: (picked) => {
    const spell = spells.value.find(({ value }) => value === picked)?.spell
    if (!spell) return void (values.value = { ...values.value, spell: undefined })
    const { name, technique, form, level, requisites, focus = false, ritual, attunedTo } = spell
    // What was said of the last spell is not true of this one.
    const { about, flavours, attunement, ...rest } = values.value
    const method = ritual ? 'ritual' : 'formulaic'
    values.value = { ...rest, spell: name, technique, form, level, requisites, focus, attunedTo, method }
  },
})

const saga = useSaga()
const { data: devices } = useQuery('enchanting.devices', () =>
  values.value.who ? { at: saga.season } : null,
)
const attunements = computed(
  () =>
    devices.value?.find(({ talismanOf, lost }) => talismanOf === values.value.who && !lost)?.attunements ??
    [],
)
const attunement = computed({
  get: () => attunements.value.find(({ name }) => name === values.value.attunedTo)?.name ?? '',
  set: (attunedTo) => (values.value = { ...values.value, attunedTo, attunement: undefined }),
})

const method = computed(() => values.value.method ?? 'formulaic')
const spontaneous = computed(() => method.value === 'fatiguing' || method.value === 'effortless')

/** A field shows where it bears on the casting, and for as long as it holds something. */
const when = (key: string, bears: boolean): string | false => (bears || Boolean(values.value[key])) && key
const has = (trait: string): boolean => roller.value?.traits.some((name) => name.includes(trait)) ?? false

const sections = computed(() => {
  const quick = method.value !== 'ritual' && !values.value.ceremonial
  return {
    arts: only(fields, 'technique', 'form', 'level', 'requisites'),
    where: only(
      fields,
      'place',
      'aura',
      values.value.aura !== undefined && values.value.aura !== '' && 'realm',
    ),
    manner: only(
      fields,
      quick && 'words',
      quick && 'gestures',
      when('props', Boolean(values.value.ceremonial)),
      when('lifeBoost', !spontaneous.value && has('Life Boost')),
      when('similar', spontaneous.value && has('Spell Improvisation')),
      when('focus', has('Magical Focus')),
      method.value !== 'fatiguing' && 'calm',
      method.value !== 'ritual' && 'fast',
      method.value !== 'ritual' && 'ceremonial',
      when('halved', method.value === 'effortless' && has('Diedne Magic')),
      when('lifeLinked', method.value === 'fatiguing' && has('Life-Linked')),
    ),
  }
})
</script>

<template>
  <FieldsForm v-model="values" :fields="only(fields, 'who', 'method', spontaneous && 'spell')" />
  <div v-if="!spontaneous && spells.length" class="field">
    <label :for="id">Known spell</label>
    <SearchPicker :id v-model="known" :options="spells" />
  </div>
  <FieldsForm v-model="values" :fields="sections.arts" />
  <FieldsForm v-model="values" :fields="sections.where" />
  <FieldsForm v-model="values" class="manner" :fields="sections.manner" />
  <div v-if="attunements.length" class="field">
    <label :for="`${id}-talisman`">Touching the talisman, attuned to</label>
    <select :id="`${id}-talisman`" v-model="attunement">
      <option value="" />
      <option v-for="{ name, bonus } in attunements" :key="name" :value="name">
        {{ name }} +{{ bonus }}
      </option>
    </select>
  </div>
  <FlavourTicks v-model="values" />
  <FieldsForm v-model="values" :fields="only(fields, 'about').map((field) => ({ ...field, rare: false }))" />
  <RollCircumstances v-model="values" roll="casting" />
  <details :open="method === 'ritual'">
    <summary>Vis</summary>
    <p v-if="method === 'ritual'" class="muted small">Leave the pawns empty to take what the Ritual needs.</p>
    <FieldsForm v-model="values" :fields="only(fields, 'techniquePawns', 'formPawns', 'store')" />
  </details>
  <details>
    <summary>Penetration</summary>
    <FieldsForm
      v-model="values"
      :fields="only(fields, 'target', 'resistance', 'connection', 'sympathy', 'forceless')"
    />
  </details>
  <details>
    <summary>Bonus, talisman, Confidence and botch dice</summary>
    <FieldsForm
      v-model="values"
      :fields="only(fields, 'bonus', 'reason', 'attunement', 'confidence', 'botchDice')"
    />
  </details>
</template>

<style scoped>
details > :not(summary) {
  margin-top: 8px;
}
.manner :deep(.check.wide) {
  grid-column: auto;
  align-self: end;
  min-height: 30px;
}
</style>
