<script setup lang="ts">
import { computed } from 'vue'
import type { Lane } from '#shared/views/stories'
import { blocks, leftOf, type Scale, TONES } from './lanes'

const { lane, scale } = defineProps<{ lane: Lane; scale: Scale }>()
const seasonsOf = (items: readonly { season: number }[]): number[] => items.map(({ season }) => season)
const tones = computed(() =>
  Object.keys(TONES)
    .map((tone) => ({
      tone,
      d: blocks(scale, seasonsOf(lane.seasons.filter((one) => one.tone === tone)), 5, 20),
    }))
    .filter(({ d }) => d),
)
const dots = computed(() => lane.marks.map(({ season }) => `M${leftOf(scale, season + 0.5)},5h0`).join(''))
const span = (from: number, to: number): Record<string, string> => ({
  left: `${leftOf(scale, from)}px`,
  width: `${(to + 1 - from) * scale.step}px`,
})
</script>

<template>
  <svg :width="scale.seasons * scale.step" height="27" aria-hidden="true">
    <path v-for="{ tone, d } in tones" :key="tone" :class="`tone-${tone}`" :d />
    <path v-if="dots" class="dot halo" :d="dots" />
    <path v-if="dots" class="dot" :d="dots" />
  </svg>
  <span
    v-for="{ season, entry, title } in lane.seasons.filter((one) => one.title)"
    :key="entry"
    class="caption"
    :style="span(season, season)"
    >{{ title }}</span
  >
  <span
    v-for="{ from, to, title } in lane.absences"
    :key="from"
    class="caption away"
    :style="span(from, to)"
    :title
  >
    {{ (to + 1 - from) * scale.step > 50 ? title : '' }}
  </span>
  <span
    v-if="lane.death"
    class="caption death"
    :style="span(lane.death.season + 1, scale.from + scale.seasons - 1)"
  >
    † {{ lane.death.fate }}
  </span>
</template>

<style scoped>
svg {
  display: block;
}
path {
  fill: color-mix(in srgb, var(--tone) var(--strength), var(--card));
}
.dot {
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-width: 6;
}
.halo {
  stroke: var(--card);
  stroke-width: 9;
}
.caption {
  position: absolute;
  top: 5px;
  height: 20px;
  padding: 0 5px;
  overflow: hidden;
  font-size: 11px;
  line-height: 20px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.away {
  padding: 0;
  border: 1px solid var(--tone-lab);
  border-radius: 3px;
  background: repeating-linear-gradient(135deg, var(--card) 0 4px, var(--line) 4px 6px);
  line-height: 18px;
  text-align: center;
}
.death {
  padding: 0;
  text-indent: 4px;
}
</style>
