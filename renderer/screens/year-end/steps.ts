import type { YearEndPreview } from '#shared/views/year-end'
import type { Step } from '../../screen'
import { useOldEdition } from '../../parts/editions/old-edition'
import AgingStep from './AgingStep.vue'
import HarvestStep from './HarvestStep.vue'
import ReviewStep from './ReviewStep.vue'
import TrainingStep from './TrainingStep.vue'
import WarpingStep from './WarpingStep.vue'

const OWN: Step[] = [
  {
    id: 'training',
    title: 'Training',
    order: 10,
    component: TrainingStep,
    rolls: ({ kind, closes }) => !closes || kind === 'recovery',
  },
  {
    id: 'harvest',
    title: 'Vis harvest',
    order: 20,
    component: HarvestStep,
    rolls: ({ kind }) => kind === 'harvest',
  },
  { id: 'aging', title: 'Aging', order: 30, component: AgingStep, rolls: ({ kind }) => kind === 'aging' },
  {
    id: 'warping',
    title: 'Warping',
    order: 40,
    component: WarpingStep,
    applies: () => !useOldEdition().value,
  },
  {
    id: 'warping',
    title: 'Twilight',
    order: 40,
    component: WarpingStep,
    applies: () => useOldEdition().value,
  },
  { id: 'review', title: 'Review', order: 100, component: ReviewStep },
]

const STEPS: readonly Step[] = [
  ...OWN,
  ...Object.values(import.meta.glob<Step>('../*/year-step.ts', { eager: true, import: 'default' })),
].sort((a, b) => a.order - b.order)

/** The pass, in order. The last step is the one that commits. */
export const stepsFor = (preview: YearEndPreview): Step[] =>
  STEPS.filter(({ applies }) => applies?.(preview) ?? true)
