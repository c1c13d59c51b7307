<!-- One entry of the review. With a `note`, even an empty one, it is kept as played. -->
<script setup lang="ts">
import type { Difference } from '#shared/contract/mending'
import type { Dice, Faces } from '#shared/dice'
import DiceInput from '../ui/DiceInput.vue'
import WarningList from '../ui/WarningList.vue'
import { useSaga } from '../stores/saga'

defineProps<{ difference: Difference; note?: string; dice?: Dice }>()
const emit = defineEmits<{
  keep: [note: string | undefined]
  throw: [purpose: string, faces: Faces | undefined]
}>()
const saga = useSaga()
</script>

<template>
  <div class="stack tight" :class="{ kept: note !== undefined }">
    <label class="check">
      <input
        type="checkbox"
        :checked="note === undefined"
        @change="emit('keep', note === undefined ? '' : undefined)"
      />
      <span class="muted nowrap">{{ saga.label(difference.season) }}</span>
      <strong>{{ difference.summary }}</strong>
    </label>
    <dl>
      <dt class="muted">As played</dt>
      <dd class="before">
        {{ difference.fate === 'added' ? 'Did not happen' : difference.before.join('\n') || 'Nothing' }}
      </dd>
      <dt class="muted">Would be</dt>
      <dd class="after">
        {{
          difference.fate === 'removed' ? 'Could not have happened' : difference.after.join('\n') || 'Nothing'
        }}
      </dd>
    </dl>
    <div v-if="note === undefined" class="aside stack tight">
      <p v-for="news in difference.undoes" :key="news" class="bad">
        No longer so, in this season: {{ news }}
      </p>
      <WarningList :warnings="difference.warnings" />
      <div v-for="roll in difference.rolls" :key="roll.purpose" class="row">
        {{ roll.label }} is now needed
        <DiceInput
          :label="roll.label"
          :kind="roll.kind"
          :rolled="roll.faces"
          :model-value="dice?.[roll.purpose]"
          @update:model-value="emit('throw', roll.purpose, $event)"
        />
      </div>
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
  grid-template-columns: max-content 1fr;
  gap: 2px 12px;
  margin-block: 0;
}
dl,
.aside {
  width: auto;
  margin-left: 24px;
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
