<!-- What would come out differently after a change to the past. It is worked out again at every tick. -->
<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Difference } from '#shared/contract/mending'
import type { Dice, Faces } from '#shared/dice'
import { capitalised, counted } from '#shared/words'
import AppDialog from '../components/AppDialog.vue'
import ErrorNotice from '../components/ErrorNotice.vue'
import { useQuery } from '../query'
import DifferenceRow from './DifferenceRow.vue'
import type { Mend } from './review'

const { mend, answer } = defineProps<{ mend: Mend; answer: (ticked: Mend | null) => void }>()

const kept = reactive<Record<string, string>>({})
const dice = reactive<Record<string, Dice>>({})
const ticked = computed((): Mend => ({ ...mend, kept, dice }))
// Notes change no outcome, so typing one asks nothing.
const { data: review, error } = useQuery('mend.preview', () => ({
  ...ticked.value,
  kept: Object.fromEntries(Object.keys(kept).map((key) => [key, ''])),
}))
const differences = computed(() => review.value?.differences ?? [])
const taken = computed(() => differences.value.filter(({ key }) => !(key in kept)).length)

const keep = ({ key }: Difference, note: string | undefined): void => {
  if (note === undefined) delete kept[key]
  else kept[key] = note
}
const throwDie = ({ key }: Difference, purpose: string, faces: Faces | undefined): void => {
  const { [purpose]: earlier, ...others } = dice[key] ?? {}
  dice[key] = faces ? { ...others, [purpose]: faces } : others
}
</script>

<template>
  <AppDialog
    wide
    title="What would come out differently"
    :description="`${capitalised(review?.label ?? 'The change')}. The dice are those that were thrown. Untick what should stand as played.`"
    :action="taken ? `Take ${counted(taken, 'change')}` : 'Leave the rest as played'"
    :submit="() => answer(ticked)"
    @close="answer(null)"
  >
    <ErrorNotice :error />
    <ul class="bare-list">
      <DifferenceRow
        v-for="difference in differences"
        :key="difference.key"
        :difference
        :note="kept[difference.key]"
        :dice="dice[difference.key]"
        @keep="keep(difference, $event)"
        @throw="(purpose, faces) => throwDie(difference, purpose, faces)"
      />
    </ul>
    <template #actions>
      <button type="button" class="button" @click="Object.keys(kept).forEach((key) => delete kept[key])">
        Tick all
      </button>
      <button type="button" class="button" @click="differences.forEach(({ key }) => (kept[key] ??= ''))">
        Untick all
      </button>
    </template>
  </AppDialog>
</template>
