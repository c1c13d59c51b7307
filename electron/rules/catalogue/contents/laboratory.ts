import type { LabFeatureItem, LabTraitItem } from '#shared/catalogue'
import { apprenticesLabTraits } from '../apprentices/laboratory'
import { LAB_FEATURES } from '../core/lab-features'
import { LAB_TRAITS } from '../core/lab-traits'
import { covenantsLabTraits, covenantsLabFeatures } from '../covenants/laboratory'
import { hermeticProjectsLabTraits, hermeticProjectsLabFeatures } from '../hermetic-projects/laboratory'
import type { Contents } from './contents'

export const labTraits: Contents<LabTraitItem> = {
  core: () => ({ 'Chapter 8: Laboratory': LAB_TRAITS }),
  covenants: covenantsLabTraits,
  apprentices: apprenticesLabTraits,
  'hermetic-projects': hermeticProjectsLabTraits,
}

export const labFeatures: Contents<LabFeatureItem> = {
  core: () => ({ 'Chapter 8: Laboratory': LAB_FEATURES }),
  covenants: covenantsLabFeatures,
  'hermetic-projects': hermeticProjectsLabFeatures,
}
