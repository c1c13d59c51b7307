<!-- "It always was": an entry's season, inputs and dice. -->
<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { Entry } from '#shared/entry'
import { sameData } from '#shared/same-data'
import { counted } from '#shared/words'
import { perform } from '../commands'
import { useQuery } from '../query'
import FormDialog from '../ui/form/FormDialog.vue'
import { formOf } from '../ui/form/input-form'
import type { Values } from '../ui/form/values'
import SeasonInput from '../ui/SeasonInput.vue'
import RollInput from '../parts/seasons/RollInput.vue'
import AgingPoints from '../parts/year-end/AgingPoints.vue'

const { entry } = defineProps<{ entry: Entry; name: string }>()
defineEmits<{ close: [] }>()
const { fields, initial, filled } = formOf(entry.input)
const season = ref(entry.season)
const dice = shallowRef(entry.dice)
const points = shallowRef(entry.account.aging?.chosen ?? [])

const { input } = entry
/** The help that a crisis had, where help could matter. */
const helped = input.kind === 'aging' && entry.account.aging?.crisis?.cureLevel ? input : undefined
const doctor = ref(helped?.doctor ?? null)
const cure = ref<number | ''>(helped?.cure ?? '')
const { data: doctors } = useQuery('rules.options', () =>
  helped ? { from: 'doctors', at: season.value } : null,
)

const chosen = (): Values => ({
  ...(points.value.length && { characteristics: points.value }),
  ...(helped && { doctor: doctor.value, cure: cure.value === '' ? null : cure.value }),
})
const chosenBefore = chosen()

const change = (values: Values, opened: Values): Promise<unknown> =>
  perform('journal.change', {
    id: entry.id,
    input: sameData([values, chosen()], [opened, chosenBefore])
      ? undefined
      : filled({ ...values, ...chosen() }),
    dice: dice.value,
    season: season.value,
  })
</script>

<template>
  <FormDialog
    :title="`Change “${entry.account.summary}”`"
    description="As if it had always been so. You will see what else would change before it does."
    action="Change"
    :fields
    :initial
    :at="entry.season"
    :submit="change"
    @close="$emit('close')"
  >
    <div class="fields">
      <label class="field"><span>Happened in</span><SeasonInput v-model="season" /></label>
      <div v-for="roll in entry.account.rolls" :key="roll.purpose" class="field">
        <span>{{ roll.label }}</span>
        <RollInput v-model="dice" :roll="{ ...roll, faces: [] }" />
      </div>
      <label v-if="helped && entry.account.aging?.crisis?.easeFactor" class="field">
        <span>Doctor at the crisis</span>
        <select v-model="doctor">
          <option :value="null">Nobody</option>
          <template v-for="{ value, label, detail } in doctors" :key="value">
            <option v-if="value !== helped.who" :value>{{ label }}, {{ detail }}</option>
          </template>
        </select>
      </label>
      <label v-if="helped" class="field">
        <span>Cured by Creo Corpus of level</span>
        <input v-model.number="cure" type="number" min="0" max="500" />
      </label>
    </div>
    <p v-if="points.length" class="row">
      {{ counted(points.length, 'Aging Point') }} in <AgingPoints v-model="points" :name />
    </p>
  </FormDialog>
</template>
