<script setup lang="ts">
import FlavourTicks from './FlavourTicks.vue'
import { computed, useId } from 'vue'
import type { Field } from '#shared/fields'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import type { Values } from '../../ui/form/values'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import RollCircumstances from './RollCircumstances.vue'
import SpellPicker from './SpellPicker.vue'
import SpellTarget from './SpellTarget.vue'
import { hasTrait, only, useRoller } from './roller'
import SpontaneousLevel from './SpontaneousLevel.vue'

/** In a fight the target comes first, and the rest is folded away, so that the dice are in view. */
const { fields } = defineProps<{ fields: readonly Field[]; inFight?: boolean }>()
const values = defineModel<Values>({ required: true })
const roller = useRoller(values)
const id = useId()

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
const has = (...ids: string[]): boolean => hasTrait(roller.value, ...ids)

const mastered = (ability: string): boolean =>
  roller.value?.spells.some(
    ({ name, masteries }) => name === values.value.spell && masteries.includes(ability),
  ) ?? false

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
      when('lifeBoost', !spontaneous.value && has('life-boost')),
      when('similar', spontaneous.value && has('spell-improvisation')),
      when('copies', mastered('Multiple Casting')),
      when('boosted', (method.value === 'formulaic' && has('boosted-magic')) || mastered('Boosted Casting')),
      when('names', has('invocation-magic')),
      when('charms', has('charm-magic')),
      when('charmCategories', Number(values.value.charms) > 1),
      when('goeticArt', mastered('Goetic Mastery')),
      when('hierarchy', mastered('Goetic Mastery') || mastered('Apotropaic Mastery')),
      when('numerologistsBook', Boolean(values.value.rote)),
      when('rote', method.value === 'formulaic' && has('hermetic-numerology')),
      when('sin', has('chthonic-magic')),
      when('learnt', mastered('Learn From Mistakes')),
      when('focus', has('minor-magical-focus', 'major-magical-focus')),
      method.value !== 'fatiguing' && 'calm',
      method.value !== 'ritual' && 'fast',
      method.value !== 'ritual' && 'ceremonial',
      !spontaneous.value && 'tablet',
      when('halved', method.value === 'effortless' && has('diedne-magic')),
      when('lifeLinked', method.value === 'fatiguing' && has('life-linked-spontaneous-magic')),
    ),
  }
})
</script>

<template>
  <FieldsForm v-model="values" :fields="only(fields, 'who', 'method', spontaneous && 'spell')" />
  <SpellPicker v-if="!spontaneous" v-model="values" :roller />
  <FieldsForm v-model="values" :fields="sections.arts" />
  <SpontaneousLevel v-if="spontaneous" v-model="values" />
  <SpellTarget v-if="inFight" v-model="values" :fields />
  <component :is="inFight ? 'details' : 'div'">
    <summary v-if="inFight">Fast casting, vis, Confidence and the rest</summary>
    <div class="stack">
      <FieldsForm v-if="sections.where.length" v-model="values" :fields="sections.where" />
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
      <FieldsForm
        v-model="values"
        :fields="only(fields, 'about').map((field) => ({ ...field, rare: false }))"
      />
      <RollCircumstances v-model="values" roll="casting" />
      <details :open="method === 'ritual'">
        <summary>Vis</summary>
        <p v-if="method === 'ritual'" class="muted small">
          Leave the pawns empty to take what the Ritual needs.
        </p>
        <FieldsForm
          v-model="values"
          :fields="
            only(fields, 'techniquePawns', 'formPawns', 'store', when('infernalVis', has('chthonic-magic')))
          "
        />
      </details>
      <details>
        <summary>{{ inFight ? 'Penetration' : 'Target, damage and Penetration' }}</summary>
        <SpellTarget v-if="!inFight" v-model="values" :fields />
        <FieldsForm
          v-model="values"
          :fields="only(fields, 'resistance', 'connection', 'sympathy', 'forceless')"
        />
      </details>
      <details>
        <summary>Wizard’s Communion</summary>
        <FieldsForm v-model="values" :fields="only(fields, 'communion', 'communionLevels', 'strangers')" />
      </details>
      <details>
        <summary>Bonus, talisman, Confidence and botch dice</summary>
        <FieldsForm
          v-model="values"
          :fields="only(fields, 'bonus', 'reason', 'attunement', 'confidence', 'botchDice')"
        />
      </details>
    </div>
  </component>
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
