import type { LabFeatureItem, LabTraitItem } from '#shared/catalogue'
import { LAB_FEATURES } from '../core/lab-features'
import { LAB_TRAITS } from '../core/lab-traits'
import type { Contents } from './contents'

export const labTraits: Contents<LabTraitItem> = {
  core: () => ({ 'Chapter 8: Laboratory': LAB_TRAITS }),
}

export const labFeatures: Contents<LabFeatureItem> = {
  core: () => ({ 'Chapter 8: Laboratory': LAB_FEATURES }),
}
