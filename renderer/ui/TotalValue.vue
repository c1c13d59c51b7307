<!-- A number that opens into its terms. `sign` writes "+37"; the slot replaces the number shown. -->
<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { computed, inject, ref } from 'vue'
import type { Rollable } from '#shared/views/sheet-totals'
import { plain, signed } from '#shared/words'
import { ROLL_PANEL } from './rolling'
import TotalTerms from './TotalTerms.vue'

defineOptions({ inheritAttrs: false })
const { total, sign } = defineProps<{ total: Rollable; sign?: boolean }>()
const figure = computed(() => (sign ? signed(total.value) : plain(total.value)))
/** A sheet has scores of these, and few are ever opened. Until then, each is a plain button. */
const wanted = ref(false)
const panel = inject(ROLL_PANEL, undefined)
</script>

<template>
  <button
    v-if="!wanted"
    type="button"
    class="total-value"
    :title="total.label"
    aria-haspopup="dialog"
    aria-expanded="false"
    v-bind="$attrs"
    @click="wanted = true"
  >
    <slot>{{ figure }}</slot>
  </button>
  <PopoverRoot v-else default-open>
    <PopoverTrigger class="total-value" :title="total.label" v-bind="$attrs">
      <slot>{{ figure }}</slot>
    </PopoverTrigger>
    <PopoverPortal>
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
