<script setup lang="ts">
import type { Faces } from '#shared/dice'
import { yearOf } from '#shared/season'
import type { TurnFacts } from '#shared/views/turn'
import { call } from '../client'
import { orToast } from '../commands'
import { useSaga } from '../stores/saga'
import DiceInput from '../ui/DiceInput.vue'
import { useTurn } from './turn'

const saga = useSaga()
const turn = useTurn()
const set = (key: string, faces?: Faces): void => turn.change((host) => host.setAgingDie(key, faces))
const roll = async ({ key, kind }: TurnFacts['aging'][number]): Promise<void> =>
  set(key, (await call('dice.roll', { kind: kind === 'simple' ? kind : 'stress' })).faces)
</script>

<template>
  <section class="card stack tight">
    <h2>Aging at the end of {{ yearOf(saga.current) }}</h2>
    <p class="muted">
      The GM asks for your die. Type the faces that you threw, such as “7” or “1, 4”, or roll it here.
    </p>
    <div v-for="die in turn.facts.aging" :key="die.key" class="row">
      <span
        >{{ die.label }} <span class="muted small">{{ die.kind }}</span></span
      >
      <DiceInput
        :model-value="turn.work.aging[die.key]"
        :label="die.label"
        :kind="die.kind"
        @update:model-value="set(die.key, $event)"
      />
      <button class="button small" :disabled="!!turn.work.aging[die.key]" @click="orToast(roll(die))">
        Roll
      </button>
    </div>
  </section>
</template>
