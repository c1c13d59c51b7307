import type { Pack } from '../house-rule'

export const spearPeak: Pack = { id: 'spear-peak', title: 'Spear Peak', credit: '', edition: 4, rules: [] }
