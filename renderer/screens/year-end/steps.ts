import type { Component } from 'vue'
import AgingStep from './AgingStep.vue'
import HarvestStep from './HarvestStep.vue'
import type { Pass } from './pass'
import ReviewStep from './ReviewStep.vue'
import TrainingStep from './TrainingStep.vue'
import WarpingStep from './WarpingStep.vue'

export interface Step {
  /** Kept in the draft, so that the pass opens where she left it. */
  id: string
  title: string
  component: Component<{ pass: Pass }>
}

/** The pass, in order. The last step is the one that commits. */
export const STEPS: readonly Step[] = [
  { id: 'training', title: 'Training', component: TrainingStep },
  { id: 'harvest', title: 'Vis harvest', component: HarvestStep },
  { id: 'aging', title: 'Aging', component: AgingStep },
  { id: 'warping', title: 'Warping', component: WarpingStep },
  { id: 'review', title: 'Review', component: ReviewStep },
]
