<!-- A number that opens into its terms. `sign` writes "+37"; the slot replaces the number shown. -->
<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { inject, ref } from 'vue'
import type { Rollable } from '#shared/views/sheet-totals'
import { plain, signed } from '#shared/words'
import { ROLL_PANEL } from './rolling'
import TotalTerms from './TotalTerms.vue'

defineOptions({ inheritAttrs: false })
defineProps<{ total: Rollable; sign?: boolean }>()
/** A sheet has scores of these, and few are ever opened. */
const wanted = ref(false)
const panel = inject(ROLL_PANEL, undefined)
</script>

<template>
  <PopoverRoot @update:open="wanted = true">
    <PopoverTrigger class="total-value" :title="total.label" v-bind="$attrs">
      <slot>{{ sign ? signed(total.value) : plain(total.value) }}</slot>
    </PopoverTrigger>
    <PopoverPortal v-if="wanted">
      <PopoverContent class="popover total-terms" align="end" :side-offset="6" :collision-padding="12">
        <component :is="panel" v-if="panel && total.rolling" :rolling="total.rolling" />
        <TotalTerms :total />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.total-value {
  padding: 0;
  border: 0;
  background: none;
  font-weight: 600;
  text-decoration: underline dotted var(--muted) 1px;
  text-underline-offset: 4px;
}
.total-value:hover {
  color: var(--accent);
}
.total-terms {
  width: 320px;
  max-height: var(--reka-popover-content-available-height);
  overflow-y: auto;
  outline: none;
}
</style>
