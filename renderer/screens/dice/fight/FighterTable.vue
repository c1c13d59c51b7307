<!-- Everyone in the fight, in the order of Initiative. -->
<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { computed } from 'vue'
import { SIDE_NAMES } from '#shared/topics/fights'
import type { FighterView, FightView } from '#shared/views/fights'
import { capitalised } from '#shared/words'
import TotalValue from '../../../ui/TotalValue.vue'
import { type Draft, draftOf } from './step-form'

const { view } = defineProps<{ view: FightView }>()
defineEmits<{ open: [dialog: { title: string; initial: Draft; place?: number }] }>()

const TONES = { troupe: 'tone-books', foes: 'tone-story', others: 'tone-teaching' }
const headings = computed(() =>
  view.fight.certamen
    ? ['Attack', 'Defence', 'Weakening', 'Resistance']
    : ['Attack', 'Defence', 'Damage', 'Soak'],
)

const menuOf = ({
  id,
  name,
}: FighterView): { label: string; title: string; initial: Draft; place?: number }[] => {
  const place = view.fight.steps.findIndex((step) => step.kind === 'join' && step.who === id)
  const item = (label: string, initial: Draft): { label: string; title: string; initial: Draft } => ({
    label,
    title: `${name}: ${label.toLowerCase()}`,
    initial,
  })
  return [
    item(view.fight.certamen ? 'Bonuses' : 'Weapon, mount and bonuses', draftOf(view, 'stance', id)),
    item('A wound, Fatigue or leaving', draftOf(view, 'ruling', id)),
    item('An everyday roll', draftOf(view, 'roll', id, 'ability')),
    ...(view.fight.certamen ? [] : [item('Form or change a group', draftOf(view, 'group', id))]),
    { ...item('Side and figures, or remove', { ...view.fight.steps[place], kind: 'join' }), place },
  ]
}
</script>

<template>
  <div class="card flush">
    <table class="table" aria-label="Fighters">
      <thead>
        <tr>
          <th class="number" title="Initiative">Init</th>
          <th>Who</th>
          <th v-for="heading in headings" :key="heading" class="number">{{ heading }}</th>
          <th>Wounds and Fatigue</th>
          <th class="number" title="Confidence Points">Conf</th>
        </tr>
      </thead>
      <tbody
        v-for="party in view.parties"
        :key="party.id"
        :class="[
          TONES[party.side],
          { next: party.id === view.next && !view.verdict && !view.needsInitiative },
        ]"
      >
        <tr v-for="(one, place) in party.members" :key="one.id" :class="{ down: one.down, follows: place }">
          <td class="number side" :title="SIDE_NAMES[party.side]">
            <template v-if="party.initiative && !place">
              <span v-if="party.acted && party.standing" class="muted" title="Has acted">✓ </span>
              <TotalValue :total="party.initiative" />
            </template>
          </td>
          <th scope="row">
            <DropdownMenuRoot :modal="false">
              <DropdownMenuTrigger class="row-link">{{ one.name }}</DropdownMenuTrigger>
              <DropdownMenuPortal>
                <DropdownMenuContent class="popover menu" align="start">
                  <DropdownMenuItem
                    v-for="{ label, ...dialog } in menuOf(one)"
                    :key="label"
                    @select="$emit('open', dialog)"
                  >
                    {{ label }}…
                  </DropdownMenuItem>
                </DropdownMenuContent>
              </DropdownMenuPortal>
            </DropdownMenuRoot>
            <span class="muted small notes">
              {{
                [
                  party.members.length > 1 && !place && 'Vanguard',
                  one.id === party.leader && 'Leader',
                  !place && party.bonus && `+${party.bonus.total.value} to ${capitalised(party.bonus.to)}`,
                  view.fight.certamen
                    ? `Attacks with ${view.fight.certamen[party.attacksWith]}`
                    : one.stance.weapon !== 'Weapon' && one.stance.weapon,
                  ...one.notes,
                ]
                  .filter(Boolean)
                  .join(' · ')
              }}
            </span>
          </th>
          <td v-for="heading in headings" :key="heading" class="number">
            <TotalValue v-if="one.totals[heading]" :total="one.totals[heading]" sign />
          </td>
          <td>
            <b v-if="one.down" class="bad">{{ one.down }}</b>
            <template v-else>
              <TotalValue v-if="one.penalty.value" class="bad" :total="one.penalty" />
              {{ [...one.wounds, one.fatigue].filter(Boolean).join(', ') }}
            </template>
          </td>
          <td class="number">{{ one.confidence }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.table :is(th, td) {
  padding: 4px 6px;
}
.side {
  border-left: 4px solid var(--tone);
}
.next {
  background: var(--warn-soft);
}
.table :is(th, td):nth-last-child(2) {
  padding-left: 16px;
}
.row-link::after {
  margin-left: 3px;
  color: var(--muted);
  content: '▾' / '';
}
.notes {
  margin-left: 6px;
  font-weight: 400;
}
.follows > th {
  padding-left: 20px;
}
.down > th > .row-link {
  color: var(--muted);
  text-decoration: line-through;
}
</style>
