<script setup lang="ts">
import { computed } from 'vue'
import { BODY_BLOCKS } from '#shared/views/combat'
import type { Block, Sheet } from '#shared/views/sheet'
import BlockTable from '../../ui/BlockTable.vue'
import ConditionCard from './ConditionCard.vue'
import RecordButton from '../../parts/body/RecordButton.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const titled = (title: string): Block | undefined => sheet.blocks.find((block) => block.title === title)
const combat = computed(() => titled(BODY_BLOCKS.combat))
const atTimes = computed(() => titled(BODY_BLOCKS.atTimes))
const resistance = computed(() => titled(BODY_BLOCKS.resistance))
const equipment = computed(
  (): Block =>
    titled(BODY_BLOCKS.equipment) ?? {
      title: BODY_BLOCKS.equipment,
      rows: [['Nothing yet. Add weapons, a shield and armour, and the totals follow.']],
    },
)
</script>

<template>
  <div class="columns">
    <div class="stack">
      <BlockTable v-if="combat" :block="combat">
        <span class="muted small push">Before the die, wounds and fatigue</span>
      </BlockTable>
      <BlockTable v-if="atTimes" :block="atTimes" />
      <ConditionCard :sheet />
      <BlockTable v-if="resistance" :block="resistance" />
    </div>
    <BlockTable :block="equipment">
      <RecordButton
        class="push"
        aria-label="Change the equipment"
        :title="`${sheet.name}’s equipment`"
        :event="{ kind: 'equip', who: sheet.id, items: sheet.equipment.length ? sheet.equipment : [''] }"
        >Change</RecordButton
      >
    </BlockTable>
  </div>
</template>
