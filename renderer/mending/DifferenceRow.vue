<!-- One entry of the review. With a `note`, even an empty one, it is kept as played. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Difference } from '#shared/contract/mending'
import type { Dice } from '#shared/dice'
import { upToUnthrown } from '#shared/unthrown'
import RollInput from '../parts/seasons/RollInput.vue'
import { useSaga } from '../stores/saga'
import WarningList from '../ui/WarningList.vue'
import AgingChoices from './AgingChoices.vue'

const { difference, waiting } = defineProps<{
  difference: Difference
  /** Part of the change itself, which is taken or left as a whole. */
  own?: boolean
  /** Its outcome hangs on a die that has not been thrown. */
  waiting?: boolean
  note?: string
}>()
const emit = defineEmits<{ keep: [note: string | undefined] }>()
const dice = defineModel<Dice>('dice', { default: () => ({}) })
const choices = defineModel<Record<string, unknown>>('choices', { default: () => ({}) })
const saga = useSaga()

const rolls = computed(() => (waiting ? upToUnthrown(difference.rolls) : difference.rolls))
const outcome = computed(() => {
  const { fate, after } = difference
  return waiting ? 'Hangs on a die' : after.join('\n') || (fate === 'removed' ? 'Gone' : 'Nothing')
})
</script>

<template>
  <div class="stack tight" :class="{ kept: note !== undefined, own }">
    <component :is="own ? 'p' : 'label'" :class="own ? 'row' : 'check'">
      <input
        v-if="!own"
        type="checkbox"
        :checked="note === undefined"
        @change="emit('keep', note === undefined ? '' : undefined)"
      />
      <span class="muted nowrap">{{ saga.label(difference.season) }}</span>
      <strong>{{ difference.summary }}</strong>
    </component>
    <dl>
      <template v-if="!own || difference.fate !== 'added'">
        <dt class="muted">As played</dt>
        <dd class="before">
          {{ difference.fate === 'added' ? 'Did not happen' : difference.before.join('\n') || 'Nothing' }}
        </dd>
      </template>
      <dt class="muted">Would be</dt>
      <dd class="after">{{ difference.fate === 'removed' && !own ? 'Could not have happened' : outcome }}</dd>
    </dl>
    <div v-if="note === undefined" class="aside stack tight">
      <template v-if="!waiting">
        <p v-for="news in difference.undoes" :key="news" class="bad">
          No longer so, in this season: {{ news }}
        </p>
        <WarningList :warnings="difference.warnings" />
      </template>
      <AgingChoices
        v-if="difference.aging"
        v-model:dice="dice"
        v-model:choices="choices"
        :roll="difference.aging"
        :rolls
      />
      <template v-else>
        <div v-for="roll in rolls" :key="roll.purpose" class="row">
          {{ roll.label }} is now needed <RollInput v-model="dice" :roll />
        </div>
      </template>
    </div>
    <input
      v-else
      class="aside"
      :value="note"
      maxlength="200"
      aria-label="Why it stands as played"
      placeholder="Why it stands as played (optional)"
      @input="emit('keep', ($event.target as HTMLInputElement).value)"
    />
  </div>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: 60px 1fr;
  gap: 2px 12px;
  margin-block: 0;
}
dt {
  white-space: nowrap;
}
dl,
.aside {
  width: auto;
  margin-left: 24px;
}
.aside:not(input, :has(*)) {
  display: none;
}
dd {
  margin: 0;
  white-space: pre-line;
}
.stack:not(.kept) > dl > .before,
.kept .after {
  color: var(--muted);
  text-decoration: line-through;
}
</style>
