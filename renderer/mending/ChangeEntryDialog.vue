<!-- "It always was": an entry's season, inputs and dice. -->
<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { Entry } from '#shared/entry'
import { sameData } from '#shared/same-data'
import { counted } from '#shared/words'
import { perform } from '../commands'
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

const change = (values: Values, opened: Values): Promise<unknown> =>
  perform('journal.change', {
    id: entry.id,
    input: !sameData([values, points.value], [opened, entry.account.aging?.chosen ?? []])
      ? filled({ ...values, ...(points.value.length && { characteristics: points.value }) })
      : undefined,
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
    </div>
    <p v-if="points.length" class="row">
      {{ counted(points.length, 'Aging Point') }} in <AgingPoints v-model="points" :name />
    </p>
  </FormDialog>
</template>
