<script setup lang="ts">
import { useId } from 'vue'
import { POWER_FATES, PowerFate } from '#shared/apprenticeship'
import type { ApprenticeDraft, OpeningView, WizardView } from '#shared/views/apprentices'
import { listed } from '#shared/words'
import SeasonInput from '../../ui/SeasonInput.vue'
import TotalValue from '../../ui/TotalValue.vue'
import WarningList from '../../ui/WarningList.vue'
import { useSaga } from '../../stores/saga'

const { opening } = defineProps<{ view: WizardView; opening: OpeningView }>()
const emit = defineEmits<{ change: [some: Partial<ApprenticeDraft>] }>()
const saga = useSaga()
const virtuesId = useId()

const decide = (place: number, field: 'fate' | 'into', event: Event): void => {
  const value = (event.target as HTMLInputElement).value.trim() || undefined
  emit('change', {
    powers: opening.powers.with(place, PowerFate.parse({ ...opening.powers[place], [field]: value })),
  })
}
</script>

<template>
  <section class="card stack tight">
    <h2>{{ view.master }} opens {{ view.pupil }}’s Arts in {{ saga.label(view.begins) }}</h2>
    <p>It takes both of them the season, gives a score of 0 in every Art, and is that year’s teaching.</p>
    <div v-if="!view.searches.length" class="fields">
      <label class="field">
        <span>Season</span>
        <SeasonInput
          :model-value="view.begins"
          @update:model-value="emit('change', { from: $event, fixed: [] })"
        />
      </label>
    </div>
  </section>
  <WarningList :warnings="[...opening.warnings, ...view.warnings]" />
  <section class="card stack tight">
    <h2>Deficiencies</h2>
    <p v-if="opening.deficiencies.length">
      {{ view.pupil }} would be <b>Deficient in {{ listed(opening.deficiencies) }}</b> for life. To avoid
      that, plan {{ view.master }}’s studies first and choose a later season above.
    </p>
    <p v-else class="muted">None: {{ view.master }} knows every Art well enough.</p>
  </section>
  <section class="card stack tight">
    <h2>Supernatural powers</h2>
    <p v-if="!opening.powers.length" class="muted">{{ view.pupil }} has none to stand in the way.</p>
    <template v-else>
      <p>
        Opening the Arts takes an Intellego Vim Lab Total of <TotalValue :total="opening.needed" />, and twice
        that saves the powers. {{ view.master }} has <TotalValue :total="opening.labTotal" />, so they
        <b>{{ opening.keeps ? 'can be saved' : 'will be lost' }}</b>.
      </p>
      <div v-for="({ power, fate, into }, place) in opening.powers" :key="power" class="fields">
        <label class="field">
          <span>{{ power }}</span>
          <select :value="fate" @change="decide(place, 'fate', $event)">
            <option v-for="(label, one) in POWER_FATES" :key="one" :value="one">{{ label }}</option>
          </select>
        </label>
        <label v-if="fate === 'convert'" class="field">
          <span>{{ power }} becomes</span>
          <input :value="into" :list="virtuesId" maxlength="200" @change="decide(place, 'into', $event)" />
        </label>
      </div>
      <datalist :id="virtuesId">
        <option v-for="virtue in opening.virtues" :key="virtue" :value="virtue" />
      </datalist>
    </template>
  </section>
</template>
