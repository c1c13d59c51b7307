<!-- Adds people of the saga, quick foes or pasted stat blocks to the fight. -->
<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, ref, shallowRef } from 'vue'
import { fieldsOf } from '#shared/fields'
import { QuickFoe, type Side, SIDE_NAMES } from '#shared/topics/fights'
import type { FightView } from '#shared/views/fights'
import { listed } from '#shared/words'
import { call } from '../../../client'
import { perform } from '../../../commands'
import { useQuery } from '../../../query'
import AppDialog from '../../../ui/AppDialog.vue'
import ErrorNotice from '../../../ui/ErrorNotice.vue'
import FieldsForm from '../../../ui/form/FieldsForm.vue'
import { tidied, type Values } from '../../../ui/form/values'
import WarningList from '../../../ui/WarningList.vue'
import PeopleTicks from '../../../parts/timeline/PeopleTicks.vue'
import { fightersOf } from './step-form'

const { view } = defineProps<{ view: FightView }>()
defineEmits<{ close: [] }>()

const FIELDS = fieldsOf(QuickFoe)
const { certamen } = view.fight
const SOURCES = { ...(!certamen && { quick: 'Quick foes' }), saga: 'From the saga', pasted: 'A stat block' }

const source = ref<keyof typeof SOURCES>(certamen || !view.parties.length ? 'saga' : 'quick')
const side = ref<Side>(view.parties.length ? 'foes' : 'troupe')
const people = ref<string[]>([])
const foe = shallowRef<Values>({})
const text = ref('')
const copies = ref(1)
const grouped = ref(false)

const typed = refDebounced(text, 300)
const { data: read, error } = useQuery('fights.read', () =>
  typed.value.trim() ? { text: typed.value } : null,
)
const names = computed(() => listed(read.value?.foes.map(({ stranger }) => stranger.name) ?? []))

const join = async (): Promise<unknown> => {
  const { foes } = source.value === 'pasted' ? await call('fights.read', { text: text.value }) : { foes: [] }
  return perform('fights.join', {
    side: side.value,
    grouped: grouped.value,
    people: source.value === 'saga' ? people.value : [],
    foes: source.value === 'quick' ? [tidied(FIELDS, foe.value) as QuickFoe] : [],
    pasted: foes.flatMap((one) => Array.from({ length: copies.value }, () => one)),
  })
}
</script>

<template>
  <AppDialog
    :title="certamen ? 'Add a magus' : 'Add to the fight'"
    action="Add"
    wide
    :submit="join"
    @close="$emit('close')"
  >
    <div class="tabs" role="group" aria-label="From where">
      <button
        v-for="(label, one) in SOURCES"
        :key="one"
        type="button"
        :aria-pressed="one === source"
        @click="source = one"
      >
        {{ label }}
      </button>
    </div>
    <FieldsForm v-if="source === 'quick'" v-model="foe" :fields="FIELDS" />
    <PeopleTicks
      v-else-if="source === 'saga'"
      v-model="people"
      label="Who joins"
      :at="view.season"
      :except="fightersOf(view).map(({ id }) => id)"
    />
    <template v-else>
      <label class="field">
        <span>One stat block or several, as a book prints them</span>
        <textarea v-model="text" rows="10" required />
      </label>
      <ErrorNotice :error />
      <p v-if="read">
        Read: {{ names }}. They fight with the totals that are printed, and do not join the saga.
      </p>
      <WarningList :warnings="read?.warnings ?? []" />
    </template>
    <div v-if="!certamen" class="fields">
      <label class="field">
        <span>Side</span>
        <select v-model="side">
          <option v-for="(label, value) in SIDE_NAMES" :key="value" :value>{{ label }}</option>
        </select>
      </label>
      <label v-if="source === 'pasted'" class="field">
        <span>How many of each</span><input v-model.number="copies" type="number" min="1" max="24" required />
      </label>
      <label class="check wide"
        ><input v-model="grouped" type="checkbox" />As one group, with the first as its vanguard</label
      >
    </div>
  </AppDialog>
</template>
