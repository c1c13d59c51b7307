<!-- Who is in the story, how they stand, and the ways to roll for them or to change that. -->
<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { shallowRef } from 'vue'
import type { Participant } from '#shared/contract/tonight'
import { looking } from '../../../looking'
import RecordDialog from '../../../parts/body/RecordDialog.vue'
import type { Recording } from '../../../parts/body/recording'
import TotalValue from '../../../ui/TotalValue.vue'

defineProps<{ people: readonly Participant[] }>()
const recording = shallowRef<Recording>()

const eventsOf = ({ id: who, fatigue, confidence }: Participant): Record<string, Recording['event']> => ({
  'A wound': { kind: 'wound', who },
  Fatigue: { kind: 'tiring', who, levels: fatigue.lost, longTerm: fatigue.longTerm },
  ...(fatigue.lost ? { 'A rest': { kind: 'rest', who } } : {}),
  ...(confidence ? { 'Confidence Points': { kind: 'confidencePoints', who } } : {}),
  'Vis found or spent': { kind: 'vis', store: who },
})
</script>

<template>
  <div class="card flush">
    <table class="table" aria-label="Who is in the story">
      <thead>
        <tr>
          <th>Who</th>
          <th>Wounds</th>
          <th>Fatigue</th>
          <th class="number">Penalty</th>
          <th class="number">Confidence</th>
          <th>Vis at hand</th>
          <th><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="one in people" :key="one.id">
          <th scope="row">
            <RouterLink class="row-link" :to="`/characters/${one.id}`">{{ one.name }}</RouterLink>
          </th>
          <td v-if="one.dead" colspan="4"><b class="bad">Dead</b></td>
          <template v-else>
            <td :class="{ muted: !one.wounds.length }">{{ one.wounds.join(', ') || 'None' }}</td>
            <td :class="{ muted: !one.fatigue.lost }">
              {{ one.fatigue.name }}
              <span v-if="one.fatigue.longTerm" class="muted small"
                >{{ one.fatigue.longTerm }} long-term</span
              >
            </td>
            <td class="number"><TotalValue v-if="one.penalty.value" class="bad" :total="one.penalty" /></td>
            <td class="number">
              {{ one.confidence && `${one.confidence.score} (${one.confidence.points})` }}
            </td>
          </template>
          <td>{{ one.vis.map(({ art, pawns }) => `${art}\u00a0${pawns}`).join(', ') }}</td>
          <td class="number">
            <RouterLink v-if="one.fighting" to="/dice/fight">In the fight</RouterLink>
            <span v-else-if="!one.dead" class="actions">
              <RouterLink v-if="one.casts" class="button small" :to="`/dice?roll=casting&who=${one.id}`"
                >Cast</RouterLink
              >
              <RouterLink class="button small" :to="`/dice?who=${one.id}`">Roll</RouterLink>
              <DropdownMenuRoot v-if="looking === undefined" :modal="false">
                <DropdownMenuTrigger class="button small">Record…</DropdownMenuTrigger>
                <DropdownMenuPortal>
                  <DropdownMenuContent class="popover menu" align="end">
                    <DropdownMenuItem
                      v-for="(event, label) in eventsOf(one)"
                      :key="label"
                      @select="recording = { title: `${one.name}: ${label}`, event }"
                    >
                      {{ label }}
                    </DropdownMenuItem>
                  </DropdownMenuContent>
                </DropdownMenuPortal>
              </DropdownMenuRoot>
            </span>
          </td>
        </tr>
      </tbody>
    </table>
    <RecordDialog v-if="recording" v-bind="recording" @close="recording = undefined" />
  </div>
</template>

<style scoped>
.actions {
  display: inline-flex;
  gap: 6px;
}
</style>
