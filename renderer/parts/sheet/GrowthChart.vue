<!-- Scores over the years, each line named at its end. -->
<script setup lang="ts">
import {
  Chart,
  type ChartData,
  type ChartOptions,
  LinearScale,
  LineElement,
  type Plugin,
  PointElement,
  Tooltip,
} from 'chart.js'
import { computed } from 'vue'
import { Line } from 'vue-chartjs'
import { firstSeasonOf, type Season, yearOf } from '#shared/season'
import { useSaga } from '../../stores/saga'
import { useTheme } from '../../stores/theme'

Chart.register(LinearScale, LineElement, PointElement, Tooltip)

const LINES = ['accent', 'tone-books', 'tone-teaching', 'tone-lab', 'warn', 'muted']
const [LABEL_WIDTH, LABEL_HEIGHT] = [104, 13]

const { seasons, series } = defineProps<{
  seasons: Season[]
  series: { subject: string; scores: number[] }[]
}>()
const saga = useSaga()
const theme = useTheme()

/** A canvas knows no CSS variables, so the page is asked what each comes to. */
const colourOf = (name = 'muted'): string => {
  const probe = document.body.appendChild(document.createElement('span'))
  probe.style.colorScheme = theme.dark ? 'dark' : 'light'
  probe.style.color = `var(--${name})`
  const { color } = getComputedStyle(probe)
  probe.remove()
  return color
}
const font = { family: getComputedStyle(document.body).fontFamily, size: 11 }

const data = computed((): ChartData<'line'> => ({
  datasets: series.map(({ subject, scores }, place) => ({
    label: subject,
    data: scores.map((y, index) => ({ x: seasons[index] ?? 0, y })),
    borderColor: colourOf(LINES[place % LINES.length]),
    backgroundColor: colourOf(LINES[place % LINES.length]),
    borderDash: place < LINES.length ? [] : [5, 3],
  })),
}))

const options = computed((): ChartOptions<'line'> => {
  const [first = 0, last = 0] = [seasons[0], seasons.at(-1)]
  const ticks = { color: colourOf('muted'), font }
  const years = [...new Set(seasons.map(yearOf))].map((year) => ({ value: firstSeasonOf(year) }))
  return {
    animation: false,
    maintainAspectRatio: false,
    layout: { padding: { right: LABEL_WIDTH, top: 4 } },
    elements: { point: { radius: 0 }, line: { borderWidth: 2 } },
    interaction: { mode: 'index', intersect: false },
    plugins: { tooltip: { callbacks: { title: ([item]) => saga.label(item?.parsed.x ?? first) } } },
    scales: {
      x: {
        type: 'linear',
        min: firstSeasonOf(yearOf(first)),
        max: last,
        grid: { display: false },
        border: { display: false },
        afterBuildTicks: (axis) => (axis.ticks = [...years]),
        ticks: {
          ...ticks,
          maxRotation: 0,
          autoSkipPadding: 30,
          callback: (season) => yearOf(Number(season)),
        },
      },
      y: {
        beginAtZero: true,
        grid: { color: colourOf('line') },
        border: { display: false },
        ticks: { ...ticks, precision: 0, maxTicksLimit: 6 },
      },
    },
  }
})

const endLabels: Plugin<'line'> = {
  id: 'end-labels',
  afterDatasetsDraw(chart) {
    const { ctx, chartArea } = chart
    const ends = chart.data.datasets
      .map((line, index) => ({ line, y: chart.getDatasetMeta(index).data.at(-1)?.y ?? 0 }))
      .sort((a, b) => a.y - b.y)
    let above = -Infinity
    ctx.font = `${font.size}px ${font.family}`
    ctx.textBaseline = 'middle'
    for (const { line, y } of ends) {
      above = Math.max(y, above + LABEL_HEIGHT)
      ctx.fillStyle = String(line.borderColor)
      ctx.fillText(line.label?.replace(/^(.{15}).{2,}$/, '$1…') ?? '', chartArea.right + 8, above)
    }
  },
}

const inWords = computed(
  () =>
    `Growth: ${series.map(({ subject, scores }) => `${subject} from ${scores[0]} to ${scores.at(-1)}`).join(', ')}`,
)
</script>

<template>
  <Line :data :options :plugins="[endLabels]" :aria-label="inWords" />
</template>
